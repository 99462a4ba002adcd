#pragma once

#include <chrono>
#include <memory>
#include <string>

#include <tl/expected.hpp>

#include "platform/image.hpp"

struct GifFileType;

namespace clew::cli {

/// Makes a GIF that plays again and again. Each frame holds only the pixels that changed.
class GifWriter {
public:
    GifWriter();
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;

    /// All frames are of one size.
    void add(const Image& frame, std::chrono::milliseconds shownFor);
    tl::expected<std::string, std::string> finish() &&;

private:
    struct Closer {
        void operator()(GifFileType* file) const;
    };

    void begin(const Image& frame);

    std::string bytes_;
    std::unique_ptr<GifFileType, Closer> file_;
    Image shown_;
};

}  // namespace clew::cli
