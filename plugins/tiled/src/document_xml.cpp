#include "document.hpp"
#include "text_values.hpp"

#include <hibana/tiled/tiled_map.hpp>

#include <pugixml.hpp>

#include <algorithm>
#include <array>

namespace hibana::tiled {
namespace {

/// Counts the tags that are sure to become elements, which takes none of the memory that parsing does.
std::size_t fewestElementsIn(std::string_view xml) {
    // These start tags that are not elements, or not always: `tile` is also a cell.
    static constexpr auto others = std::to_array<std::string_view>(
        {"/", "!", "?", "tile", "properties", "animation", "data", "image", "ellipse", "point", "poly", "wang"});
    std::size_t count = 0;
    for (std::size_t at = xml.find('<'); at != std::string_view::npos && count <= TiledMap::mostElements;
         at = xml.find('<')) {
        xml.remove_prefix(at + 1);
        if (std::ranges::none_of(others, [xml](std::string_view start) { return xml.starts_with(start); })) {
            ++count;
        }
    }
    return count;
}

} // namespace

/// Brings XML into the shape of `Element`.
class XmlReader {
public:
    explicit XmlReader(Document& document) : document_(document) {}

    void read(const pugi::xml_node& node, Element* parent, std::size_t depth) {
        Element& element = document_.add(parent, node.name(), offsetOf(node));
        copyFields(node, element);
        if (element.kind == "chunk") {
            readCells(node, element, depth);
            return;
        }
        if ((element.kind == "text" || element.kind == "property") && !node.text().empty()) {
            element.fields.push_back({element.kind == "text" ? "text" : "value", node.text().get()});
        }
        readChildren(node, element, depth);
    }

private:
    static std::size_t offsetOf(const pugi::xml_node& node) { return static_cast<std::size_t>(node.offset_debug()); }

    static void copyFields(const pugi::xml_node& node, Element& element) {
        for (const pugi::xml_attribute& attribute : node.attributes()) {
            element.fields.push_back({attribute.name(), attribute.value()});
        }
    }

    void readChildren(const pugi::xml_node& node, Element& element, std::size_t depth) {
        if (depth == TiledMap::deepestNesting) {
            element.refuse(concat("it is nested past the limit of ", depth));
        }
        for (const pugi::xml_node& child : node.children()) {
            const std::string_view kind = child.name();
            if (kind == "properties" || kind == "animation") {
                readChildren(child, element, depth + 1);
            } else if (kind == "data" && element.kind == "layer") {
                copyFields(child, element);
                readCells(child, element, depth);
            } else if (kind == "image") {
                readImage(child, element);
            } else if (kind == "ellipse" || kind == "point") {
                element.fields.push_back({child.name(), "true"});
            } else if (kind == "polygon" || kind == "polyline") {
                readPoints(child, element);
            } else if (child.type() == pugi::node_element && kind != "wangsets") {
                read(child, &element, depth + 1);
            }
        }
    }

    static void readImage(const pugi::xml_node& node, Element& owner) {
        if (!node.child("data").empty()) {
            owner.refuse("its image is inside the file; save the image as a file of its own");
        }
        owner.fields.push_back({"image", node.attribute("source").value()});
        owner.fields.push_back({"transparentcolor", node.attribute("trans").value()});
    }

    void readCells(const pugi::xml_node& node, Element& owner, std::size_t depth) {
        std::string data;
        for (const pugi::xml_node& child : node.children()) {
            if (const std::string_view kind = child.name(); kind == "tile") {
                const std::optional<std::int64_t> id = wholeIn(child.attribute("gid").as_string("0"), 0, 0xFFFFFFFF);
                if (!id) {
                    throw Error("at ", document_.lineAt(offsetOf(child)), ": \"gid\" must be a tile id");
                }
                owner.ids.push_back(static_cast<std::uint32_t>(*id));
            } else if (kind == "chunk" && owner.kind == "layer") {
                read(child, &owner, depth + 1);
            } else {
                data += child.value();
            }
        }
        if (data.find_first_not_of(" \t\r\n") != std::string::npos) {
            owner.fields.push_back({"data", std::move(data)});
        }
    }

    void readPoints(const pugi::xml_node& node, Element& owner) {
        const std::string_view text = node.attribute("points").value();
        for (std::size_t at = text.find_first_not_of(' '); at != std::string_view::npos;) {
            const std::string_view pair = text.substr(at, text.find(' ', at) - at);
            const std::size_t comma = pair.find(',');
            const std::string_view y = comma != std::string_view::npos ? pair.substr(comma + 1) : "";
            document_.add(&owner, node.name(), offsetOf(node)).fields = {{"x", std::string(pair.substr(0, comma))},
                                                                         {"y", std::string(y)}};
            at = text.find_first_not_of(' ', at + pair.size());
        }
    }

    Document& document_;
};

void Document::readXml() {
    checkElementCount(fewestElementsIn(text_));
    pugi::xml_document xml;
    if (const auto parsed =
            xml.load_buffer(text_.data(), text_.size(), pugi::parse_default | pugi::parse_ws_pcdata_single);
        !parsed) {
        throw Error("at ", lineAt(static_cast<std::size_t>(parsed.offset)),
                    ": it is not well-formed XML: ", parsed.description());
    }
    XmlReader(*this).read(xml.document_element(), nullptr, 0);
}

} // namespace hibana::tiled
