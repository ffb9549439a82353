#pragma once

#include <hibana/core/error.hpp>

#include <nlohmann/json.hpp>

namespace hibana {

using Json = nlohmann::json;

/// The library's message, without its code.
[[nodiscard]] std::string_view causeOf(const Json::exception& failure);

/// Throws if lists and objects are nested past the limit. Any other fault is left for parsing to find.
void checkJsonNesting(std::string_view text);

/// Allows comments, and checks the nesting. Throws an error that gives the place and the cause.
[[nodiscard]] Json parseJson(std::string_view text);

/// A value that knows its path, so that a wrong or missing one can be named. It must not outlive the document.
class JsonField {
public:
    explicit JsonField(const Json& root) : value_(&root) {}

    /// False if it is missing or null.
    explicit operator bool() const { return value_ != nullptr && !value_->is_null(); }
    [[nodiscard]] bool isObject() const { return *this && value_->is_object(); }
    [[nodiscard]] std::size_t size() const { return *this ? value_->size() : 0; }
    /// A missing one if there is no such member.
    [[nodiscard]] JsonField operator[](const std::string& name) const;

    // These throw unless it is one. A number may be written as a text.
    [[nodiscard]] std::vector<JsonField> list() const;
    [[nodiscard]] std::string text() const;
    [[nodiscard]] bool boolean() const;
    [[nodiscard]] float number() const;
    [[nodiscard]] int whole(int lowest, int highest) const;

    [[noreturn]] void refuse(std::string_view wanted) const;

private:
    JsonField(const Json* value, std::string path) : value_(value), path_(std::move(path)) {}

    const Json* value_;
    std::string path_;
};

} // namespace hibana
