#include "core/json_field.hpp"

#include <cmath>

namespace hibana {
namespace {

/// Follows a text's nesting, and keeps nothing.
class JsonDepthGauge final : public Json::json_sax_t {
public:
    bool start_object(std::size_t /*size*/) override { return enter(); }
    bool start_array(std::size_t /*size*/) override { return enter(); }
    bool end_object() override { return leave(); }
    bool end_array() override { return leave(); }

    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
    bool string(string_t& /*text*/) override { return true; }
    bool binary(binary_t& /*bytes*/) override { return true; }
    bool key(string_t& /*name*/) override { return true; }
    bool parse_error(std::size_t /*offset*/, const std::string& /*token*/, const Json::exception& /*cause*/) override {
        return false;
    }

private:
    static constexpr int deepest = 64;

    bool enter() {
        if (++depth_ > deepest) {
            throw Error("the JSON is nested past the limit of ", deepest);
        }
        return true;
    }
    bool leave() {
        --depth_;
        return true;
    }

    int depth_ = 0;
};

} // namespace

void checkJsonNesting(std::string_view text) {
    JsonDepthGauge gauge;
    Json::sax_parse(text, &gauge, Json::input_format_t::json, true, true);
}

std::string_view causeOf(const Json::exception& failure) {
    const std::string_view message = failure.what();
    return message.substr(message.find("] ") + 2, 200);
}

Json parseJson(std::string_view text) {
    checkJsonNesting(text);
    try {
        return Json::parse(text, nullptr, true, true);
    } catch (const Json::exception& cause) {
        throw Error("it is not JSON in UTF-8: ", causeOf(cause));
    }
}

JsonField JsonField::operator[](const std::string& name) const {
    const bool there = isObject() && value_->contains(name);
    return {there ? &value_->at(name) : nullptr, concat(path_, path_.empty() ? "" : ".", name.substr(0, 100))};
}

std::vector<JsonField> JsonField::list() const {
    if (!*this || !value_->is_array()) {
        refuse("a list");
    }
    std::vector<JsonField> items;
    for (const Json& item : *value_) {
        items.push_back({&item, concat(path_, "[", items.size(), "]")});
    }
    return items;
}

std::string JsonField::text() const {
    if (!*this || !value_->is_string()) {
        refuse("a text");
    }
    return value_->get<std::string>();
}

bool JsonField::boolean() const {
    if (!*this || !value_->is_boolean()) {
        refuse("true or false");
    }
    return value_->get<bool>();
}

float JsonField::number() const {
    const bool quoted = *this && value_->is_string();
    const Json unquoted = quoted ? Json::parse(text(), nullptr, false) : Json();
    const Json& value = quoted || !*this ? unquoted : *value_;
    if (!value.is_number() || std::abs(value.get<double>()) > 1e30) {
        refuse("a number");
    }
    return value.get<float>();
}

int JsonField::whole(int lowest, int highest) const {
    const double value = number();
    if (value < lowest || value > highest || value != std::floor(value)) {
        refuse(concat("a whole number from ", lowest, " to ", highest));
    }
    return static_cast<int>(value);
}

void JsonField::refuse(std::string_view wanted) const {
    throw Error("\"", path_, "\" ", *this ? "must be " : "is missing; it must be ", wanted);
}

} // namespace hibana
