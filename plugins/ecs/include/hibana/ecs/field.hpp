#pragma once

#include <hibana/ecs/entities.hpp>

#include <cmath>
#include <functional>
#include <limits>
#include <optional>
#include <variant>

namespace hibana {

/// What a widget or the inspector can show.
using FieldValue = std::variant<bool, std::int64_t, std::uint64_t, float, double, std::string_view>;

/// A number, a bool or a text.
template <class T>
concept Showable = std::is_arithmetic_v<std::remove_cvref_t<T>> || std::convertible_to<T, std::string_view>;

/// A value in a component, with the types of both hidden.
struct Field {
    TypeId component = 0;
    bool (*isIn)(const Entities&, Entity) = nullptr;
    /// Empty if the entity is dead or lacks the component. A text is good until the next change or call.
    std::function<std::optional<FieldValue>(const Entities&, Entity)> read{};
    /// Does nothing in that case. There is none unless the field is a number or a bool.
    std::function<void(Entities&, Entity, double)> write{};
    /// The same for a `std::string`.
    std::function<void(Entities&, Entity, std::string_view)> writeText{};

    /// For a data member.
    template <class Component, class T>
    [[nodiscard]] static Field of(T Component::* member) {
        static_assert(Showable<const T&>, "A widget shows a number, a bool or a text. Give a function that makes one.");
        Field field = computed<Component>(member);
        if constexpr (std::is_arithmetic_v<T> && !std::is_const_v<T>) {
            field.write = [member](Entities& world, Entity entity, double number) {
                if (Component* component = world.tryGet<Component>(entity)) {
                    component->*member = nearest<T>(number);
                }
            };
        } else if constexpr (std::same_as<T, std::string>) {
            field.writeText = [member](Entities& world, Entity entity, std::string_view text) {
                if (Component* component = world.tryGet<Component>(entity)) {
                    component->*member = text;
                }
            };
        }
        return field;
    }

    /// `compute(const Component&)` gives a number, a bool or a text.
    template <class Component, class Compute>
    [[nodiscard]] static Field computed(Compute compute) {
        using Result = std::invoke_result_t<Compute&, const Component&>;
        static_assert(Showable<Result>, "A binding's function must give a number, a bool or a text.");
        if constexpr (std::is_class_v<Result>) { // The view of a text must outlast the call.
            return computed<Component>([compute, text = std::string()](const Component& component) mutable -> auto& {
                return text = std::invoke(compute, component);
            });
        } else {
            return {typeId<Component>(),
                    [](const Entities& world, Entity entity) { return world.has<Component>(entity); },
                    [compute](const Entities& world, Entity entity) mutable {
                        const auto* component = world.tryGet<Component>(entity);
                        return component != nullptr ? std::optional(valueOf(std::invoke(compute, *component)))
                                                    : std::nullopt;
                    }};
        }
    }

private:
    template <class T>
    static FieldValue valueOf(const T& value) {
        if constexpr (std::same_as<T, bool> || std::same_as<T, float>) {
            return value;
        } else if constexpr (std::integral<T>) {
            return std::conditional_t<std::is_signed_v<T>, std::int64_t, std::uint64_t>{value};
        } else if constexpr (std::floating_point<T>) {
            return static_cast<double>(value);
        } else if constexpr (std::is_pointer_v<T>) {
            return std::string_view(value != nullptr ? value : "");
        } else {
            return std::string_view(value);
        }
    }

    template <class T>
    static T nearest(double number) {
        if constexpr (std::floating_point<T>) {
            return static_cast<T>(number);
        } else {
            constexpr T lowest = std::numeric_limits<T>::lowest();
            constexpr T highest = (std::numeric_limits<T>::max)(); // NOLINT(*-redundant-parentheses): windows.h
            const double whole = std::round(number);
            if (whole >= static_cast<double>(highest)) {
                return highest;
            }
            return whole > static_cast<double>(lowest) ? static_cast<T>(whole) : lowest;
        }
    }
};

/// The fields that can be named by text, such as by an editor or a script. An app has one.
class FieldRegistry {
public:
    /// A field under its name.
    struct Entry {
        std::string name{};
        Field field{};
    };

    /// Replaces one of that component and name.
    template <class Component, class T>
    FieldRegistry& registerField(std::string name, T Component::* member) {
        return add(std::move(name), Field::of(member));
    }
    FieldRegistry& add(std::string name, Field field);

    /// Throws if there is none, listing those that there are.
    [[nodiscard]] const Field& find(TypeId component, std::string_view name) const;

    /// In the order they were added.
    [[nodiscard]] std::span<const Entry> entries() const { return entries_; }

private:
    std::vector<Entry> entries_;
};

} // namespace hibana
