#include "document.hpp"

#include "text_values.hpp"

#include <hibana/core/utf8_path.hpp>
#include <hibana/tiled/tiled_map.hpp>

#include <algorithm>

namespace hibana::tiled {
namespace {

template <class T>
T readField(const Element& element, std::string_view name, std::optional<T> otherwise, const auto& parse,
            const auto& wanted) {
    const std::string* text = element.find(name);
    const std::optional<T> value = text != nullptr ? parse(*text) : otherwise;
    if (!value) {
        element.refuseField(name, wanted());
    }
    return *value;
}

} // namespace

const std::string* Element::find(std::string_view name) const {
    const auto found = std::ranges::find(fields, name, &Field::name);
    return found != fields.end() ? &found->text : nullptr;
}

const Element* Element::child(std::string_view wanted) const {
    const auto found = std::ranges::find(children, wanted, &Element::kind);
    return found != children.end() ? *found : nullptr;
}

std::vector<const Element*> Element::all(std::string_view wanted) const {
    std::vector<const Element*> found = children;
    std::erase_if(found, [wanted](const Element* each) { return each->kind != wanted; });
    return found;
}

std::string Element::text(std::string_view name, std::string_view otherwise) const {
    const std::string* found = find(name);
    return std::string(found != nullptr ? *found : otherwise);
}

float Element::number(std::string_view name, float otherwise) const {
    const auto parse = [](std::string_view digits) {
        const std::optional<double> value = numberIn(digits);
        return value && std::abs(*value) <= 1e9 ? value : std::nullopt;
    };
    return static_cast<float>(readField<double>(*this, name, otherwise, parse,
                                                [] { return "a number within a billion, with a point for decimals"; }));
}

Vec2 Element::point(std::string_view x, std::string_view y, Vec2 otherwise) const {
    return Vec2{number(x, otherwise.x), number(y, otherwise.y)};
}

int Element::whole(std::string_view name, int lowest, int highest, std::optional<int> otherwise) const {
    return static_cast<int>(readField<std::int64_t>(
        *this, name, otherwise, [=](std::string_view digits) { return wholeIn(digits, lowest, highest); },
        [=] { return concat("a whole number from ", lowest, " to ", highest); }));
}

std::uint32_t Element::tileId(std::string_view name) const {
    return static_cast<std::uint32_t>(readField<std::int64_t>(
        *this, name, 0, [](std::string_view digits) { return wholeIn(digits, 0, 0xFFFFFFFF); },
        [] { return "a tile id"; }));
}

bool Element::flag(std::string_view name, bool otherwise) const {
    return readField<bool>(*this, name, otherwise, flagIn, [] { return "true or false, or 1 or 0"; });
}

Color Element::color(std::string_view name, Color otherwise) const {
    return text(name).empty()
               ? otherwise
               : readField<Color>(*this, name, otherwise, colorIn, [] { return "#RRGGBB or #AARRGGBB"; });
}

std::size_t Element::choice(std::string_view name, std::initializer_list<std::string_view> names) const {
    const std::string given = text(name);
    const auto* found = given.empty() ? names.begin() : std::ranges::find(names, given);
    if (found == names.end()) {
        refuseField(name, "one of " + commaList(names));
    }
    return static_cast<std::size_t>(found - names.begin());
}

std::filesystem::path Element::file(std::string_view name) const {
    constexpr std::size_t longestPath = 4096;
    const std::string path = text(name);
    if (path.empty() || path.size() > longestPath) {
        refuseField(name, "a file's path");
    }
    return trying([&] { return (*document->folder() / fromStoredPath(path)).lexically_normal(); });
}

void Element::refuse(std::string_view cause) const { throw Error(document->placeOf(*this), ": ", cause); }

void Element::refuseField(std::string_view name, std::string_view wanted) const {
    const std::string* given = find(name);
    refuse(concat("\"", name, "\" must be ", wanted,
                  given != nullptr ? concat(", but it is \"", given->substr(0, 60), "\"") : ", but it is missing"));
}

Document::Document(const std::filesystem::path& file, std::string text)
    : folder_(std::make_shared<std::filesystem::path>(file.parent_path())), text_(std::move(text)),
      isXml_(text_.find('<') < text_.find('{')) {
    isXml_ ? readXml() : readJson();
}

const Element& Document::root(std::string_view kind) const {
    if (elements_.empty()) {
        throw Error("it holds no ", kind);
    }
    const Element& top = elements_.front();
    if (const std::string found = isXml_ ? top.kind : top.text("type", kind); found != kind) {
        throw Error("it holds a \"", found.substr(0, 60), "\", and not a ", kind);
    }
    return top;
}

std::string Document::lineAt(std::size_t offset) const {
    const std::string_view before = std::string_view(text_).substr(0, offset);
    return concat("line ", 1 + std::max(std::ranges::count(before, '\n'), std::ranges::count(before, '\r')));
}

std::string Document::placeOf(const Element& element) const {
    std::string place = isXml_ ? lineAt(element.position.value_or(0)) : "";
    for (const Element* part = &element; !isXml_ && part->parent != nullptr; part = part->parent) {
        place =
            concat(part->key, part->position ? concat("[", *part->position, "]") : "", place.empty() ? "" : ".", place);
    }
    const std::string name = element.text("name").substr(0, 60);
    return concat("at ", place.empty() ? "the top" : place, name.empty() ? "" : concat(" (\"", name, "\")"));
}

void Document::checkElementCount(std::size_t count) {
    if (count > TiledMap::mostElements) {
        throw Error("it has more than the limit of ", TiledMap::mostElements, " elements");
    }
}

Element& Document::add(Element* parent, std::string kind, std::optional<std::size_t> position) {
    checkElementCount(elements_.size() + 1);
    Element& element = elements_.emplace_back(Element{this, parent, std::move(kind), position});
    if (parent != nullptr) {
        parent->children.push_back(&element);
    }
    return element;
}

} // namespace hibana::tiled
