#include "world_panels.hpp"

#include "controls.hpp"

#include <hibana/ecs/transform_system.hpp>

#include <imgui.h>

#include <algorithm>

namespace hibana::imgui {
namespace {

template <class T>
void editValue(World& world, Entity entity, const Field& field, T current) {
    if constexpr (std::same_as<T, std::string_view>) {
        constexpr std::size_t roomToType = 1024;
        std::string text(current);
        text.resize(text.size() + roomToType);
        if (ImGui::InputText("##value", text.data(), text.size())) {
            text.resize(text.find('\0'));
            field.writeText(world, entity, text);
        }
    } else if constexpr (std::same_as<T, bool>) {
        if (ImGui::Checkbox("##value", &current)) {
            field.write(world, entity, current ? 1 : 0);
        }
    } else {
        auto number = static_cast<double>(current);
        if (ImGui::DragScalar("##value", ImGuiDataType_Double, &number, std::integral<T> ? 0.25f : 0.01f, nullptr,
                              nullptr, std::integral<T> ? "%.0f" : "%.3f")) {
            field.write(world, entity, number);
        }
    }
}

void editField(World& world, Entity entity, const Field& field, const FieldValue& value) {
    if (field.write || field.writeText) {
        std::visit([&](auto current) { editValue(world, entity, field, current); }, value);
    } else {
        showText(std::visit([](const auto& shown) { return concat(shown); }, value));
    }
}

/// Writes back only what was edited, so that looking at a component does not count as changing it.
template <class Component>
void editCopy(World& world, Entity entity, TypeId type, const auto& edit) {
    if (type == typeId<Component>()) {
        if (Component copy = world.get<const Component>(entity); edit(copy)) {
            world.get<Component>(entity) = copy;
        }
    }
}

} // namespace

void EntityPanel::show(World& world, const FieldRegistry& fields) {
    if (std::exchange(world_, world.lifetime()) != world.lifetime()) {
        picked_ = {};
    }
    entities_.clear();
    world.query<>().each([this](Entity entity) { entities_.push_back(entity); });
    std::ranges::sort(entities_);
    showText(concat(entities_.size(), " entities"));
    showList(entities_.size(), [&](std::size_t row) {
        const Entity entity = entities_[row];
        std::vector<TypeId> types = world.componentsOf(entity);
        std::erase(types, typeId<CreationOrder>());
        if (showChoice(concat(entity.index, "v", entity.generation, "  ", commaList(types, shortName)),
                       entity == picked_)) {
            picked_ = entity;
        }
    });
    ImGui::BeginChild("components");
    for (const TypeId type : world.componentsOf(picked_)) {
        if (type != typeId<CreationOrder>()) {
            ImGui::PushID(static_cast<int>(type));
            showComponent(world, type, fields);
            ImGui::PopID();
        }
    }
    ImGui::EndChild();
}

void EntityPanel::showComponent(World& world, TypeId type, const FieldRegistry& fields) const {
    showText(shortName(type));
    ImGui::Indent();
    editCopy<Transform>(world, picked_, type, editTransform);
    editCopy<ZIndex>(world, picked_, type, [](ZIndex& zIndex) { return ImGui::DragInt("value", &zIndex.value, 0.1f); });
    for (int id = 0; const auto& [name, field] : fields.entries()) {
        if (const std::optional<FieldValue> value =
                field.component == type ? field.read(world, picked_) : std::nullopt) {
            ImGui::PushID(++id);
            editField(world, picked_, field, *value);
            ImGui::SameLine();
            showText(name);
            ImGui::PopID();
        }
    }
    ImGui::Unindent();
}

void showSystems(World& world) {
    world.setTimesSystems(true);
    const std::vector<SystemInfo> systems = world.systems();
    showRows(systems.size(), [&](std::size_t row) {
        ImGui::Text("%8.3f ms", systems[row].seconds * 1e3); // NOLINT(*-vararg)
        ImGui::SameLine();
        showText(concat(systems[row].schedule, ": ", systems[row].name));
    });
}

} // namespace hibana::imgui
