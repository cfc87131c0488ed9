#pragma once

#include "core/base/expected.h"

#include <pugixml.hpp>

#include <functional>
#include <string_view>

class QIODevice;

namespace atlas {

/// Checks that `input` is one well-formed TestRun within the limits of size and nesting, and hands it to
/// `visit` as a series of small TestRun elements, the first with the real one's attributes. A long list of
/// results, definitions or entries is thereby spread over several; no other element is ever split.
/// The error is the cause alone.
Status readTrxPieces(QIODevice& input, const std::function<void(pugi::xml_node)>& visit);

/// An element's name without its namespace prefix.
std::string_view localName(pugi::xml_node node);

/// The first child of this local name; a null node without one.
pugi::xml_node childNamed(pugi::xml_node parent, std::string_view name);

/// An element's text and CDATA sections, joined.
QString textOf(pugi::xml_node element);

} // namespace atlas
