#include "document.hpp"

#include <hibana/tiled/tiled_map.hpp>

#include <nlohmann/json.hpp>

namespace hibana::tiled {

/// Brings JSON into the shape of `Element` as it is parsed, so that the limits hold before memory is taken.
class JsonReader final : public nlohmann::json::json_sax_t {
public:
    explicit JsonReader(Document& document) : document_(document) {}

    bool null() override { return skip(); }
    bool binary(binary_t& /*bytes*/) override { return skip(); }
    bool boolean(bool value) override { return addField(value ? "true" : "false", TiledType::Boolean); }
    bool number_integer(number_integer_t value) override { return addField(concat(value), TiledType::Int); }
    bool number_float(number_float_t value, const string_t& /*text*/) override {
        return addField(concat(value), TiledType::Float);
    }
    bool string(string_t& text) override { return addField(std::move(text), TiledType::String); }
    bool number_unsigned(number_unsigned_t value) override {
        if (!open_.empty() && open_.back().holdsIds && value <= 0xFFFFFFFF) {
            open_.back().element->ids.push_back(static_cast<std::uint32_t>(value));
            return true;
        }
        return addField(concat(value), TiledType::Int);
    }

    bool key(string_t& name) override {
        open_.back().key = name.substr(0, longestKey);
        return true;
    }

    bool start_object(std::size_t /*size*/) override {
        if (open_.empty()) {
            return enter({&document_.add(nullptr, "", {})});
        }
        Open& outer = open_.back();
        Element& element =
            document_.add(outer.element, outer.listed ? kindInList(outer.key.substr(0, 40)) : outer.key, outer.listed);
        element.key = outer.key.substr(0, 40);
        skip();
        return enter({&element});
    }

    bool end_object() override {
        if (Element& element = *open_.back().element; element.key == "layers" && element.position) {
            const std::string type = element.text("type");
            element.kind = type == "tilelayer" ? "layer" : type;
        }
        return end_array();
    }

    bool start_array(std::size_t /*size*/) override {
        if (open_.empty()) {
            throw Error("it is a JSON list, and not an object");
        }
        const Open& outer = open_.back();
        return enter(
            {outer.element, outer.listed ? "" : outer.key, 0, outer.key == "data" && outer.element->key != "value"});
    }

    bool end_array() override {
        open_.pop_back();
        return true;
    }

    bool parse_error(std::size_t /*offset*/, const std::string& /*token*/,
                     const nlohmann::json::exception& cause) override {
        const std::string_view message = cause.what();
        throw Error("it is neither XML, nor JSON in UTF-8: ", message.substr(message.find("] ") + 2, 200));
    }

private:
    static constexpr std::size_t longestKey = 1024;

    /// An object, or one of its lists.
    struct Open {
        Element* element = nullptr;
        std::string key{};
        /// For a list, its items so far.
        std::optional<std::size_t> listed{};
        bool holdsIds = false;
    };

    static std::string kindInList(const std::string& key) {
        if (key == "properties" || key == "animation") {
            return key == "properties" ? "property" : "frame";
        }
        return key.ends_with('s') ? key.substr(0, key.size() - 1) : key;
    }

    bool enter(Open inner) {
        if (open_.size() == 2 * TiledMap::deepestNesting) { // An element is an object in a list.
            inner.element->refuse(concat("it is nested past the limit of ", TiledMap::deepestNesting));
        }
        open_.push_back(std::move(inner));
        return true;
    }

    bool skip() {
        if (open_.empty()) {
            return true;
        }
        Open& outer = open_.back();
        if (outer.holdsIds) {
            outer.element->refuse(concat("item ", outer.element->ids.size(), " of \"data\" is not a tile id"));
        }
        if (outer.listed) {
            ++*outer.listed;
        }
        return true;
    }

    bool addField(std::string text, TiledType type) {
        if (!open_.empty() && !open_.back().listed) {
            open_.back().element->fields.push_back({open_.back().key, std::move(text), type});
        }
        return skip();
    }

    Document& document_;
    std::vector<Open> open_;
};

void Document::readJson() {
    JsonReader reader(*this);
    nlohmann::json::sax_parse(text_, &reader, nlohmann::json::input_format_t::json, true, true);
}

} // namespace hibana::tiled
