#pragma once

#include <libdeflate.h>

#include <new>
#include <string>
#include <string_view>

namespace raytoy::io {

class ZlibCompressor {
public:
    explicit ZlibCompressor(int level) : compressor_(libdeflate_alloc_compressor(level)) {
        if (!compressor_) throw std::bad_alloc();
    }
    ~ZlibCompressor() { libdeflate_free_compressor(compressor_); }
    ZlibCompressor(const ZlibCompressor&) = delete;
    ZlibCompressor& operator=(const ZlibCompressor&) = delete;

    size_t bound(size_t size) { return libdeflate_zlib_compress_bound(compressor_, size); }

    /// `packed` has room for `bound(size)` bytes. Returns how many it took.
    size_t compress(const void* bytes, size_t size, void* packed) {
        return libdeflate_zlib_compress(compressor_, bytes, size, packed, bound(size));
    }

    std::string compress(std::string_view bytes) {
        std::string packed(bound(bytes.size()), '\0');
        packed.resize(compress(bytes.data(), bytes.size(), packed.data()));
        return packed;
    }

private:
    libdeflate_compressor* compressor_;
};

}  // namespace raytoy::io
