#pragma once

#include <cstdlib>

#include "crawl/crawl.hpp"
#include "rng/typed.hpp"
#include "tree/json_writer.hpp"
#include "tree/tree_reader.hpp"

// Writes and reads any type that has a function `members(each, value)`, which lists its parts once for both.
// A type with a field `user_keys` keeps every unlisted key found in it or in its parts.
// A walk is a bare string, since a save holds thousands.

namespace rpgtool {

template <class Value, class Wanted>
concept Is = std::same_as<std::remove_const_t<Value>, Wanted>;

template <class Value>
concept Scalar = std::is_enum_v<Value> || std::is_arithmetic_v<Value> || Is<Value, std::string>;

/// Writes the value at one path of a save.
class MemberWriter {
public:
    MemberWriter(Json& json, const UserKeys& user_keys, std::string path = "")
        : json_(json), user_keys_(user_keys), path_(std::move(path)) {}

    template <class Value>
    void operator()(const char* key, const Value& value) const {
        json_.named(key);
        part(key).write(value);
    }
    /// A member that is left out when it is null, empty or zero.
    template <class Value>
    void if_any(const char* key, const Value& value) const {
        if (!is_blank(value)) (*this)(key, value);
    }

    template <class Value>
    void write(const Value& value) const;

private:
    [[nodiscard]] MemberWriter part(const std::string& key) const {
        return {json_, user_keys_, user_keys_.empty() ? "" : path_ + '/' + key};
    }

    template <class Value>
    static bool is_blank(const Value& value) {
        if constexpr (Is<Value, Encounter>) return value.foes.empty() && value.seen.empty() && !value.meant;
        if constexpr (requires { *value; }) return !value;
        if constexpr (requires { value.empty(); }) return value.empty();
        if constexpr (std::is_integral_v<Value> || Is<Value, Scenery>) return value == Value{};
        return false;
    }

    template <class Value>
    void write_object(const Value& value) const {
        json_.object([&] {
            members(*this, value);
            const auto found = user_keys_.find(path_);
            if (found == user_keys_.end()) return;
            for (const Tree& member : found->second) json_.named(member.key).tree(member);
        });
    }

    Json& json_;
    const UserKeys& user_keys_;
    std::string path_;
};

/// Reads the value at one path of a save, and refuses a member that is missing or of the wrong kind. It
/// removes each member from the tree as it reads it, so those that remain are the user's.
class MemberReader {
public:
    /// Errors call the value `key`.
    MemberReader(Tree& tree, const char* key, UserKeys& user_keys, std::string path = "")
        : tree_(tree), key_(key), user_keys_(user_keys), path_(std::move(path)) {}

    template <class Value>
    void operator()(const char* key, Value& value) const {
        if (tree_.find(key) == nullptr) fail("\"{}\" is missing", key);
        if_any(key, value);
    }
    template <class Value>
    void if_any(const char* key, Value& value) const {
        if (std::optional<Tree> member = tree_.take(key))
            MemberReader(*member, key, user_keys_, path_ + '/' + key).read(value);
    }

    template <class Value>
    void read(Value& value) const;

private:
    void expect(bool is_sound) const {
        if (!is_sound) fail("\"{}\" does not hold what it should", key_);
    }
    [[nodiscard]] const std::string& text_of(Tree::Kind kind) const {
        expect(tree_.kind == kind);
        return tree_.text;
    }
    [[nodiscard]] MemberReader element(std::size_t i) const {
        return {tree_.items[i], key_, user_keys_, path_ + '/' + std::to_string(i)};
    }

    template <class Value>
    void read_object(Value& value) const {
        expect(tree_.kind == Tree::Kind::map);
        members(*this, value);
        if (!tree_.items.empty()) user_keys_[path_] = std::move(tree_.items);
        tree_ = Tree();  // A large save is freed as it is read.
    }

    Tree& tree_;
    const char* key_;
    UserKeys& user_keys_;
    std::string path_;
};

template <class Value>
void MemberWriter::write(const Value& value) const {
    if constexpr (Scalar<Value>) {
        json_.value(value);
    } else if constexpr (Is<Value, RealDice>) {
        json_.value(text_of(value));
    } else if constexpr (Is<Value, Person>) {
        json_.object([&] { write_creature(json_, value); });
    } else if constexpr (requires { typename Value::mapped_type; }) {
        json_.object([&] {
            for (const auto& [key, each] : value) (*this)(key.c_str(), each);
        });
    } else if constexpr (requires { *value; }) {
        if (!value) return json_.null();
        write(*value);
    } else if constexpr (requires { value.size(); }) {
        std::size_t i = 0;
        json_.array(value, [&](const auto& element) { part(std::to_string(i++)).write(element); });
    } else if constexpr (requires { value.user_keys; }) {
        if constexpr (Is<Value, Move>) {
            if (value.action == MoveKind::walk && !value.by_player && value.user_keys.empty())
                return json_.value(value.text);
        }
        MemberWriter(json_, value.user_keys).write_object(value);
    } else {
        write_object(value);
    }
}

template <class Value>
void MemberReader::read(Value& value) const {
    using enum Tree::Kind;
    if constexpr (std::is_enum_v<Value>) {
        value = value_named<Value>(text_of(text), key_);
    } else if constexpr (Is<Value, RealDice>) {
        value = real_dice_from(text_of(text));
    } else if constexpr (Is<Value, std::string>) {
        value = text_of(text);
    } else if constexpr (Is<Value, Person>) {
        value = creature_from(tree_, TreeReader(key_));
    } else if constexpr (Is<Value, double>) {
        // Only chances have fractions.
        char* end = nullptr;
        value = std::strtod(tree_.text.c_str(), &end);
        expect(!tree_.text.empty() && *end == '\0' && value >= 0 && value <= 1);
    } else if constexpr (Is<Value, bool>) {
        value = text_of(other) == "true";
        expect(value || tree_.text == "false");
    } else if constexpr (std::is_integral_v<Value>) {
        const std::optional<Value> number = parse_number<Value>(text_of(whole_number));
        expect(number.has_value());
        value = *number;
    } else if constexpr (requires { typename Value::mapped_type; }) {
        expect(tree_.kind == map);
        for (std::size_t i = 0; i < tree_.items.size(); ++i) element(i).read(value[tree_.items[i].key]);
    } else if constexpr (requires { typename Value::element_type; }) {
        value = std::make_shared<typename Value::element_type>();
        read(*value);
    } else if constexpr (requires { value.has_value(); }) {
        if (tree_.kind != nothing) read(value.emplace());
    } else if constexpr (requires { value.size(); }) {
        if constexpr (requires { value.resize(0); }) value.resize(tree_.items.size());
        expect(tree_.kind == list && tree_.items.size() == value.size());
        for (std::size_t i = 0; i < value.size(); ++i) element(i).read(value[i]);
    } else if constexpr (requires { value.user_keys; }) {
        if constexpr (Is<Value, Move>) {
            if (tree_.kind == text) {
                value = {.action = MoveKind::walk, .text = tree_.text};
                return;
            }
        }
        MemberReader(tree_, key_, value.user_keys).read_object(value);
    } else {
        read_object(value);
    }
}

}  // namespace rpgtool
