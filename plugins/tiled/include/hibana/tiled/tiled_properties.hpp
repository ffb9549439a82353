#pragma once

#include <hibana/core/color.hpp>
#include <hibana/core/error.hpp>

#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

namespace hibana {

namespace detail {
struct TiledProperty;
struct TiledPropertyList;
} // namespace detail

/// The type that a property was given in Tiled.
enum class TiledType : std::uint8_t { String, Int, Float, Boolean, Color, File, Object, Class, Unknown };

/// The custom properties of a map, a layer, a tile or an object. An object also has those of its template and its tile.
///
/// A `T` is `bool`, `int`, `float`, `double`, `std::string`, `Color`, `std::filesystem::path` for a file's absolute
/// path, or `TiledProperties` for the members of a class. An object is given by its id, as an `int`.
class TiledProperties {
public:
    TiledProperties() = default;
    explicit TiledProperties(std::shared_ptr<const detail::TiledPropertyList> list) : lists_{std::move(list)} {}

    /// Whether there is one of that name.
    [[nodiscard]] bool has(std::string_view name) const { return typeOf(name).has_value(); }
    /// Empty if there is none of that name.
    [[nodiscard]] std::optional<TiledType> typeOf(std::string_view name) const;
    /// In order.
    [[nodiscard]] std::vector<std::string> names() const;

    /// Throws if there is none, listing those that there are, or if its value is not a `T`.
    template <class T>
    [[nodiscard]] T get(std::string_view name) const {
        T value{};
        read(name, value);
        return value;
    }
    /// `otherwise` if there is none.
    template <class T>
    [[nodiscard]] T get(std::string_view name, T otherwise) const {
        return has(name) ? get<T>(name) : std::move(otherwise);
    }
    [[nodiscard]] std::string get(std::string_view name, const char* otherwise) const {
        return get<std::string>(name, otherwise);
    }

    /// Takes on those of `base` that it lacks.
    void inherit(const TiledProperties& base) { lists_.insert(lists_.end(), base.lists_.begin(), base.lists_.end()); }

private:
    struct Found {
        const detail::TiledProperty* property = nullptr;
        const detail::TiledPropertyList* list = nullptr;
    };

    [[nodiscard]] Found find(std::string_view name) const;
    [[nodiscard]] Found require(std::string_view name) const;
    void read(std::string_view name, bool& value) const;
    void read(std::string_view name, int& value) const;
    void read(std::string_view name, float& value) const;
    void read(std::string_view name, double& value) const;
    void read(std::string_view name, std::string& value) const;
    void read(std::string_view name, Color& value) const;
    void read(std::string_view name, std::filesystem::path& value) const;
    void read(std::string_view name, TiledProperties& value) const;

    /// The first that has a name decides.
    std::vector<std::shared_ptr<const detail::TiledPropertyList>> lists_;
};

} // namespace hibana
