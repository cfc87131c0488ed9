#pragma once

#include "core/base/expected.h"

#include <array>
#include <filesystem>
#include <vector>

namespace atlas {

/// Begins the name of each private copy. The dot also keeps MSBuild from taking its files for sources.
inline constexpr QStringView privateCopyPrefix = u".atlas-copy-";

/// A file, or a folder with all that it holds, at one moment. Two listings differ if something was changed
/// in between, other than the content of a *.log. Dangling links, pipes and the like are left out.
class Listing {
public:
    static Expected<Listing> of(const QString& source);

    /// Makes a copy that its owner can write to, and that others can read no more of than of the source.
    /// A link to a file becomes a file. A link to a folder stays a link: to the copy of that folder if there
    /// is one, so that nothing done in the copy changes the source.
    Status copyTo(const QString& target) const;

    bool operator==(const Listing&) const = default;

private:
    struct Entry {
        enum class Kind { File, Folder, Link };
        std::filesystem::path path; ///< Relative; empty for the source itself.
        Kind kind = Kind::File;
        std::filesystem::perms permissions{};
        std::filesystem::path linkTarget;
        std::array<qint64, 3> version{};

        bool operator==(const Entry&) const = default;
    };

    void add(const std::filesystem::directory_entry& found, const std::filesystem::path& relative);

    std::filesystem::path source_;
    std::vector<Entry> entries_; ///< Each folder before what it holds.
};

/// Lists a folder and copies it.
Status copyFolder(const QString& from, const QString& to);

} // namespace atlas
