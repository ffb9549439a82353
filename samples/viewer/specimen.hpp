#pragma once

#include <hibana/hibana.hpp>

/// A page that shows a font: its name and axes, its letters, and a line at several sizes.
class Specimen : public hibana::Node {
public:
    explicit Specimen(const hibana::Font& font);

private:
    void addLine(std::string_view text, const hibana::TextStyle& style);

    float top_ = 0;
};
