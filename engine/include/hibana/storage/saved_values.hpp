#pragma once

#include <hibana/core/error.hpp>

#include <cmath>
#include <cstdint>
#include <map>
#include <utility>
#include <variant>
#include <vector>

namespace hibana {

/// Named bools, numbers, texts and vectors of those, for settings and saved games. Values that a game does not ask for
/// stay as they are, so an older version does not drop what a newer one saved.
class SavedValues {
public:
    /// One value, or one item of a list.
    using Scalar = std::variant<bool, std::int64_t, double, std::string>;

    /// Reads a JSON object. Throws an error that gives the place and the cause.
    [[nodiscard]] static SavedValues fromJson(std::string_view json);
    /// Throws if a text is not UTF-8.
    [[nodiscard]] std::string toJson() const;

    /// Whether there is such a value. Removing one that is not there does nothing.
    [[nodiscard]] bool has(std::string_view name) const { return entries_.contains(name); }
    void remove(std::string_view name) { entries_.erase(std::string(name)); }

    /// `otherwise` if there is no such value. Throws if a `T` cannot hold the one that there is.
    template <class T>
    [[nodiscard]] T get(std::string_view name, T otherwise = {}) const {
        const Entry* entry = find(name, false);
        return entry != nullptr ? convert<T>(name, entry->items[0]) : std::move(otherwise);
    }
    [[nodiscard]] std::string get(std::string_view name, const char* otherwise) const {
        return get<std::string>(name, otherwise);
    }
    /// Empty if there is no such list.
    template <class T>
    [[nodiscard]] std::vector<T> getList(std::string_view name) const {
        std::vector<T> values;
        if (const Entry* entry = find(name, true)) {
            for (const Scalar& item : entry->items) {
                values.push_back(convert<T>(name, item));
            }
        }
        return values;
    }

    /// These throw for a number that is not finite, or is past a signed 64 bits.
    template <class T>
    SavedValues& set(std::string_view name, const T& value) {
        return store(std::string(name), {{scalarOf(value)}, false});
    }
    template <class T>
    SavedValues& set(std::string_view name, const std::vector<T>& values) {
        Entry list{{}, true};
        for (const T& value : values) {
            list.items.push_back(scalarOf(value));
        }
        return store(std::string(name), std::move(list));
    }

private:
    struct Entry {
        std::vector<Scalar> items{};
        bool isList = false;
    };

    template <class T>
    static Scalar scalarOf(const T& value) {
        if constexpr (std::same_as<T, bool>) {
            return value;
        } else if constexpr (std::integral<T>) {
            if (!std::in_range<std::int64_t>(value)) {
                throw Error("the number ", value, " is too large to save; save it as a text");
            }
            return static_cast<std::int64_t>(value);
        } else if constexpr (std::floating_point<T>) {
            return shortest(concat(value));
        } else {
            return std::string(value);
        }
    }

    template <class T>
    static T convert(std::string_view name, const Scalar& item) {
        const auto* whole = std::get_if<std::int64_t>(&item);
        if constexpr (std::floating_point<T>) {
            const auto* number = std::get_if<double>(&item);
            if (whole != nullptr || (number != nullptr && std::isfinite(static_cast<T>(*number)))) {
                return number != nullptr ? static_cast<T>(*number) : static_cast<T>(*whole);
            }
            refuse(name, "a number that the game can hold");
        } else if constexpr (std::integral<T> && !std::same_as<T, bool>) {
            if (whole != nullptr && std::in_range<T>(*whole)) {
                return static_cast<T>(*whole);
            }
            refuse(name, "a whole number that the game can hold");
        } else {
            if (const T* value = std::get_if<T>(&item)) {
                return *value;
            }
            refuse(name, std::same_as<T, bool> ? "true or false" : "a text");
        }
    }

    /// So that the float 0.1 is saved as 0.1.
    [[nodiscard]] static double shortest(const std::string& digits);
    [[noreturn]] static void refuse(std::string_view name, std::string_view wanted);
    [[nodiscard]] const Entry* find(std::string_view name, bool asList) const;
    SavedValues& store(std::string name, Entry entry);

    std::map<std::string, Entry, std::less<>> entries_;
};

} // namespace hibana
