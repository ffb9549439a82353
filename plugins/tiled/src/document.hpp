#pragma once

#include <hibana/core/pinned.hpp>
#include <hibana/core/vec2.hpp>
#include <hibana/tiled/tiled_properties.hpp>

#include <deque>
#include <span>

namespace hibana::tiled {

class Document;

/// A part of a Tiled file, in one shape whether that was XML or JSON.
///
/// Kinds have XML's names. As in JSON, an image, a layer's data and the marks `ellipse` and `point` are fields of their
/// owner, and each point of a polygon is a child. Nothing wraps properties or frames.
struct Element {
    struct Field {
        std::string name{};
        std::string text{};
        /// As JSON wrote it.
        TiledType type = TiledType::String;
    };

    const Document* document = nullptr;
    const Element* parent = nullptr;
    std::string kind{};
    /// In XML, its offset. In JSON, its place in the list with the name `key`, if it is in one.
    std::optional<std::size_t> position{};
    std::string key{};
    std::vector<Field> fields{};
    std::vector<const Element*> children{};
    /// Tile data that was written number by number.
    std::vector<std::uint32_t> ids{};

    /// Null if there is none.
    [[nodiscard]] const std::string* find(std::string_view name) const;
    [[nodiscard]] const Element* child(std::string_view wanted) const;
    [[nodiscard]] std::vector<const Element*> all(std::string_view wanted) const;

    // These throw if the field is not of that type, or is missing and has no default.
    [[nodiscard]] std::string text(std::string_view name, std::string_view otherwise = {}) const;
    [[nodiscard]] float number(std::string_view name, float otherwise) const;
    [[nodiscard]] Vec2 point(std::string_view x, std::string_view y, Vec2 otherwise = {}) const;
    [[nodiscard]] int whole(std::string_view name, int lowest, int highest, std::optional<int> otherwise = {}) const;
    [[nodiscard]] std::uint32_t tileId(std::string_view name) const;
    [[nodiscard]] bool flag(std::string_view name, bool otherwise) const;
    [[nodiscard]] Color color(std::string_view name, Color otherwise) const;
    /// Its place among the names. A missing one is the first.
    [[nodiscard]] std::size_t choice(std::string_view name, std::initializer_list<std::string_view> names) const;
    /// Absolute, from a path that is relative to the document.
    [[nodiscard]] std::filesystem::path file(std::string_view name) const;
    /// Tiled 1.9 writes `class` for a tile's or an object's, and other versions `type`.
    [[nodiscard]] std::string className(std::string_view otherwise = {}) const {
        return text("class", text("type", otherwise));
    }

    [[noreturn]] void refuse(std::string_view cause) const;
    [[noreturn]] void refuseField(std::string_view name, std::string_view wanted) const;
    /// Runs `work`, and puts this place before any error.
    auto trying(const auto& work) const { // NOLINT(*-use-nodiscard): some work returns nothing
        try {
            return work();
        } catch (const std::runtime_error& cause) {
            refuse(cause.what());
        }
    }
};

/// A map's, tileset's or template's file.
class Document : Pinned {
public:
    /// Tells the format by content. Throws an error that gives the place and the cause, but not the file.
    Document(const std::filesystem::path& file, std::string text);

    /// Throws unless it is of that kind, where the format tells.
    [[nodiscard]] const Element& root(std::string_view kind) const;
    [[nodiscard]] const std::shared_ptr<const std::filesystem::path>& folder() const { return folder_; }
    [[nodiscard]] std::string placeOf(const Element& element) const;

private:
    friend class XmlReader;
    friend class JsonReader;

    static void checkElementCount(std::size_t count);
    /// Throws past the limits.
    Element& add(Element* parent, std::string kind, std::optional<std::size_t> position);
    [[nodiscard]] std::string lineAt(std::size_t offset) const;
    void readXml();
    void readJson();

    std::shared_ptr<const std::filesystem::path> folder_;
    std::string text_;
    bool isXml_;
    std::deque<Element> elements_;
};

} // namespace hibana::tiled
