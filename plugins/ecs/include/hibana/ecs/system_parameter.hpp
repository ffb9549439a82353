#pragma once

#include <hibana/core/callback.hpp>

#include <tuple>

namespace hibana {

class World;

/// Specialise this to make `T` a parameter of function systems:
///
///     template <>
///     struct hibana::SystemParameter<Score> {
///         explicit SystemParameter(World& world);   // optional; runs when the system is added
///         Score fetch(World& world);                // runs before each call
///     };
///
/// Each parameter of each system has an object of its own, so it can keep state. A reference to a class with no
/// specialisation is a service.
template <class T>
struct SystemParameter;

namespace detail {

template <class T>
struct ServiceParameter;

template <class T>
concept HasSystemParameter =
    requires(SystemParameter<std::remove_cvref_t<T>>& parameter, World& world) { parameter.fetch(world); };

template <class T>
concept ValidParameter = (HasSystemParameter<T> && std::is_move_constructible_v<T>) ||
                         (std::is_lvalue_reference_v<T> && std::is_class_v<std::remove_cvref_t<T>>);

template <class T>
using ParameterFor = std::conditional_t<HasSystemParameter<T>, SystemParameter<std::remove_cvref_t<T>>,
                                        ServiceParameter<std::remove_cvref_t<T>>>;

/// Builds a parameter in place, with the world if it takes one.
template <class Parameter>
struct Registered : Parameter {
    explicit Registered(World& world)
        requires std::is_constructible_v<Parameter, World&> && (!std::is_aggregate_v<Parameter>)
        : Parameter(world) {}
    explicit Registered(World& /*world*/) : Parameter{} {}
};

template <class Result, class... Parameters>
struct Signature {};

template <class Result, class... Parameters>
Signature<Result, Parameters...> signatureOf(Result (*)(Parameters...));
template <class Result, class Fn, class... Parameters>
Signature<Result, Parameters...> signatureOf(Result (Fn::*)(Parameters...));
template <class Result, class Fn, class... Parameters>
Signature<Result, Parameters...> signatureOf(Result (Fn::*)(Parameters...) const);
template <class Fn>
auto signatureOf(const Fn&) -> decltype(signatureOf(&Fn::operator()));

template <class Parameter>
constexpr bool checkParameter() {
    static_assert(
        ValidParameter<Parameter>,
        "A system's parameter must be a Query, Resource, Commands, EventReader, EventWriter, Local, State or "
        "Removed, a reference to the World or to a service, or a type with a SystemParameter specialisation.");
    return ValidParameter<Parameter>;
}

template <class Parameter, class Fetched>
decltype(auto) pass(std::remove_reference_t<Fetched>& value) {
    if constexpr (std::is_lvalue_reference_v<Parameter> || std::is_lvalue_reference_v<Fetched>) {
        return (value); // NOLINT(readability-redundant-parentheses): they make it a reference
    } else {
        return std::move(value);
    }
}

template <class Wanted, class Fn, class Result, class... Parameters>
Callback<Wanted()> bindParameters([[maybe_unused]] World& world, [[maybe_unused]] Fn fn,
                                  Signature<Result, Parameters...> /*signature*/) {
    constexpr bool answers = std::is_void_v<Wanted> || std::is_constructible_v<Wanted, Result>;
    static_assert(answers, "A run condition must return a bool.");
    if constexpr (answers && (checkParameter<Parameters>() && ...)) {
        // Braces, here and below, go through the parameters from left to right.
        std::tuple<std::unique_ptr<Registered<ParameterFor<Parameters>>>...> registered{
            std::make_unique<Registered<ParameterFor<Parameters>>>(world)...};
        return [&world, fn = std::move(fn), registered = std::move(registered)]() mutable {
            const auto call = [&](auto&... parameter) {
                std::tuple<decltype(parameter->fetch(world))...> values{parameter->fetch(world)...};
                return std::apply(
                    [&](auto&... value) { return fn(pass<Parameters, decltype(parameter->fetch(world))>(value)...); },
                    values);
            };
            return static_cast<Wanted>(std::apply(call, registered));
        };
    } else {
        return {};
    }
}

/// Registers the function's parameters with the world, and returns a call that fetches them and runs it.
template <class Wanted, class Fn>
Callback<Wanted()> bindSystem([[maybe_unused]] World& world, [[maybe_unused]] Fn fn) {
    constexpr bool plain = requires { signatureOf(fn); };
    static_assert(plain,
                  "A system must be a function or a lambda whose parameter types are written out, with no `auto`.");
    if constexpr (plain) {
        return bindParameters<Wanted>(world, std::move(fn), decltype(signatureOf(fn)){});
    } else {
        return {};
    }
}

} // namespace detail
} // namespace hibana
