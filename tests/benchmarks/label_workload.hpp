#pragma once

#include <hibana/core/vec2.hpp>

#include <memory>
#include <string>

namespace bench {

inline constexpr int labelCount = 2000;
inline constexpr int labelSize = 16;

/// The same for every contender.
struct LabelWorkload {
    std::string fontFile;
    bool changing = true;
    std::string word = "Score ";

    [[nodiscard]] std::string text(int label, int frame) const { return word + std::to_string(label * 37 + frame); }
};

inline hibana::Vec2 labelLocation(int label) { return {label * 89 % 1180, label * 53 % 700}; }

/// Draws the labels in one library, or through one of its interfaces.
class LabelContender {
public:
    virtual ~LabelContender() = default;

    virtual void change(int frame) = 0;
    /// Draws every label, and waits for the driver.
    virtual void draw() = 0;
    /// Lets another contender use OpenGL, and takes it back.
    virtual void yield() = 0;
    virtual void resume() {}
    /// The sum of the labels' widths.
    [[nodiscard]] virtual double checksum() = 0;
};

std::unique_ptr<LabelContender> sfmlLabels(const LabelWorkload& workload);

} // namespace bench
