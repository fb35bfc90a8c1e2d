#pragma once

#include "compile/build.h"
#include "convert/file_forms.h"

namespace raytoy::convert {

/// A conversion in a temporary folder, opened as a user would open it.
class Reopened {
public:
    /// `ending` is that of a single file.
    Reopened(const Original& original, const Conversion& conversion, std::string_view ending,
             const render::ContextSource& context);
    ~Reopened();
    Reopened(const Reopened&) = delete;
    Reopened& operator=(const Reopened&) = delete;

    /// Whether it loads, with the original's passes, inputs and track.
    bool isConnectedAs(const std::vector<ExpectedPass>& expected) const;
    bool isFedAs(const std::vector<ExpectedPass>& expected) const;
    /// Throws an Error if it does not load or compile.
    std::shared_ptr<const render::Pipeline> build() const;

private:
    const Original& original_;
    const render::ContextSource& context_;
    Path folder_;
    compile::Build loaded_;
};

/// Draws a shader at a few times, with and without the mouse, and compares others with that.
class PictureComparison {
public:
    PictureComparison(const Original& original, const render::ContextSource& context)
        : original_(original), context_(context) {}

    /// The largest share of a picture's pixels, or of the sound's samples, that differ by more than `levels`
    /// of 255.
    double differenceOf(const std::shared_ptr<const render::Pipeline>& pipeline, int levels);

private:
    std::vector<Image> draw(const std::shared_ptr<const render::Pipeline>& pipeline, const Values& values,
                            const SharedAnimation& animation) const;

    const Original& original_;
    const render::ContextSource& context_;
    std::vector<Image> expected_;
};

}  // namespace raytoy::convert
