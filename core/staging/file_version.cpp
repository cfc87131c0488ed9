#include "core/staging/file_version.h"

#include <QtEndian>

namespace atlas {
namespace {

/// The part of the PE format that leads to the version resource. Anything out of bounds reads as zero.
class PeImage {
public:
    explicit PeImage(QByteArrayView bytes) : bytes_(bytes), header_(u32(0x3C)) {}

    FileVersion fileVersion() const {
        constexpr qint64 peSignature = 0x4550;
        constexpr qint64 fixedInfoSignature = 0xFEEF04BD;
        constexpr qint64 fixedInfoOffset = 40; // Past three lengths, "VS_VERSION_INFO" and padding.
        if (!bytes_.startsWith("MZ") || u32(header_) != peSignature)
            return {};
        const qint64 info = versionResource() + fixedInfoOffset;
        if (u32(info) != fixedInfoSignature)
            return {};
        return {u16(info + 10), u16(info + 8), u16(info + 14), u16(info + 12)};
    }

private:
    static constexpr qint64 nowhere = qint64(1) << 40;

    template <typename T>
    T read(qint64 at) const {
        return at + qint64(sizeof(T)) <= bytes_.size() ? qFromLittleEndian<T>(bytes_.data() + at) : T();
    }
    quint16 u16(qint64 at) const { return read<quint16>(at); }
    qint64 u32(qint64 at) const { return read<quint32>(at); }
    qint64 optionalHeader() const { return header_ + 24; }

    /// Where in the file a virtual address is stored.
    qint64 offsetOf(qint64 address) const {
        qint64 section = optionalHeader() + u16(header_ + 20);
        for (int left = u16(header_ + 6); left > 0; --left, section += 40) {
            const qint64 within = address - u32(section + 12);
            if (within >= 0 && within < u32(section + 16))
                return u32(section + 20) + within;
        }
        return nowhere;
    }

    /// Resources are a tree of three levels: type, name and language.
    qint64 versionResource() const {
        constexpr qint64 versionType = 16;
        const bool wide = u16(optionalHeader()) == 0x20B;
        const qint64 root = offsetOf(u32(optionalHeader() + (wide ? 128 : 112)));
        const auto firstEntry = [](qint64 directory) { return directory + 16; };
        const auto child = [&](qint64 entry) { return root + (u32(entry + 4) & 0x7FFFFFFF); };

        qint64 type = firstEntry(root);
        for (int left = u16(root + 12) + u16(root + 14); left > 0; --left, type += 8) {
            if (u32(type) == versionType)
                return offsetOf(u32(child(firstEntry(child(firstEntry(child(type)))))));
        }
        return nowhere;
    }

    QByteArrayView bytes_;
    qint64 header_;
};

} // namespace

FileVersion fileVersionOf(QByteArrayView image) {
    return PeImage(image).fileVersion();
}

} // namespace atlas
