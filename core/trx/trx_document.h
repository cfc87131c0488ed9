#pragma once

#include "core/base/expected.h"

#include <QByteArray>

#include <pugixml.hpp>

#include <string_view>

namespace atlas {

/// The bytes of a file or a pipe, refused past 1 GiB. The error is the cause alone.
Expected<QByteArray> readTrxBytes(const QString& path);

/// Parses `bytes` in place, so they must outlive `document`, and returns its TestRun element.
Expected<pugi::xml_node> loadTrxDocument(pugi::xml_document& document, QByteArray& bytes);

/// An element's name without its namespace prefix.
std::string_view localName(pugi::xml_node node);

/// The first child of this local name; a null node without one.
pugi::xml_node childNamed(pugi::xml_node parent, std::string_view name);

/// An element's text and CDATA sections, joined.
QString textOf(pugi::xml_node element);

} // namespace atlas
