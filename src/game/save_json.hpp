#pragma once

#include "game/move.hpp"
#include "rng/typed.hpp"
#include "tree/json_reader.hpp"

// Writes and reads any type that has a function `members(each, value)`, which lists its parts once for both.
// A walk is a bare string, since a save holds thousands.

namespace rpgtool {

/// Puts each member into JSON.
class MemberWriter {
public:
    explicit MemberWriter(JsonValue& object) : object_(object) {}

    template <class Value>
    void operator()(const char* key, const Value& value) {
        object_[key] = json_of(value);
    }
    /// One that is left out when it has nothing to say.
    template <class Value>
    void if_any(const char* key, const Value& value) {
        if (JsonValue json = json_of(value); !json.empty() && json != JsonValue("") && json != JsonValue(0)) {
            object_[key] = std::move(json);
        }
    }

    template <class Value>
    static JsonValue json_of(const Value& value);

private:
    JsonValue& object_;
};

/// Takes each member out of JSON, and refuses one that is missing or of the wrong kind.
class MemberReader {
public:
    explicit MemberReader(const JsonValue& object) : object_(object) {}

    template <class Value>
    void operator()(const char* key, Value& value) {
        if (!object_.contains(key)) fail("\"{}\" is missing", key);
        read(object_[key], value, key);
    }
    template <class Value>
    void if_any(const char* key, Value& value) {
        if (object_.contains(key)) read(object_[key], value, key);
    }

    template <class Value>
    static void read(const JsonValue& json, Value& value, const char* key);

private:
    const JsonValue& object_;
};

template <class Value, class Wanted>
concept Is = std::same_as<std::remove_const_t<Value>, Wanted>;

template <class Value>
JsonValue MemberWriter::json_of(const Value& value) {
    if constexpr (std::is_enum_v<Value>) {
        return name_of(value);
    } else if constexpr (std::is_same_v<Value, RealDice>) {
        return text_of(value);
    } else if constexpr (std::is_arithmetic_v<Value> || std::is_same_v<Value, std::string> ||
                         requires { typename Value::mapped_type; }) {
        return value;
    } else if constexpr (requires { *value; }) {
        return value ? json_of(*value) : JsonValue();
    } else if constexpr (requires { value.size(); }) {
        JsonValue array = JsonValue::array();
        for (const auto& element : value) array.push_back(json_of(element));
        return array;
    } else {
        if constexpr (std::is_same_v<Value, Move>) {
            if (value.action == Action::walk) return value.text;
        }
        JsonValue object;
        MemberWriter each(object);
        members(each, value);
        return object;
    }
}

template <class Value>
void MemberReader::read(const JsonValue& json, Value& value, const char* key) {
    const auto expect = [&](bool sound) {
        if (!sound) fail("\"{}\" does not hold what it should", key);
    };
    if constexpr (std::is_enum_v<Value>) {
        expect(json.is_string());
        value = value_named<Value>(json.get<std::string>(), key);
    } else if constexpr (std::is_same_v<Value, RealDice>) {
        expect(json.is_string());
        value = real_dice_from(json.get<std::string>());
    } else if constexpr (std::is_same_v<Value, bool> || std::is_same_v<Value, std::string>) {
        expect(json.type() == JsonValue(value).type());
        value = json.get<Value>();
    } else if constexpr (std::is_integral_v<Value>) {
        expect(json.is_number_unsigned()
                   ? std::in_range<Value>(json.get<std::uint64_t>())
                   : json.is_number_integer() && std::in_range<Value>(json.get<std::int64_t>()));
        value = json.get<Value>();
    } else if constexpr (requires { typename Value::mapped_type; }) {
        expect(json.is_object());
        for (const auto& member : json.items()) read(member.value(), value[member.key()], key);
    } else if constexpr (requires { typename Value::element_type; }) {
        value = std::make_shared<typename Value::element_type>();
        read(json, *value, key);
    } else if constexpr (requires { value.has_value(); }) {
        if (!json.is_null()) read(json, value.emplace(), key);
    } else if constexpr (requires { value.size(); }) {
        if constexpr (requires { value.resize(0); }) value.resize(json.size());
        expect(json.is_array() && json.size() == value.size());
        for (std::size_t i = 0; i < value.size(); ++i) read(json[i], value[i], key);
    } else {
        if constexpr (std::is_same_v<Value, Move>) {
            if (json.is_string()) {
                value = {.action = Action::walk, .text = json.get<std::string>()};
                return;
            }
        }
        expect(json.is_object());
        MemberReader each(json);
        members(each, value);
    }
}

}  // namespace rpgtool
