#pragma once

#include "testing.hpp"
#include "text/format.hpp"

namespace rpgtool {

/// Makes up small lines from the whole grammar.
class LineMaker {
public:
    explicit LineMaker(Picker& pick) : pick_(pick) {}

    std::string line() {
        numbers_.clear();
        words_.clear();
        std::string text;
        for (int namings = pick_.between(0, 3); namings > 0; --namings) text += naming(2);
        for (int results = pick_.one_in(5) ? 2 : 1; results > 0; --results)
            text += result() + (results > 1 ? "; " : "");
        return text;
    }

private:
    // Each part is made in a statement of its own, so that every compiler draws them in the same order.

    /// Fills each capital of the pattern, from the left: N a number, M members, C a condition, W words, S a
    /// name or a small number, and > a comparison.
    std::string filled(std::string_view pattern, int depth) {
        std::string text;
        for (const char letter : pattern) {
            switch (letter) {
                case 'N': text += number(depth); break;
                case 'M': text += members(depth); break;
                case 'C': text += condition(depth); break;
                case 'W': text += words(depth); break;
                case 'S':
                    text += numbers_.empty() || pick_.one_in(3) ? pick_.one_of({"1", "2"})
                                                                : pick_.one_of(numbers_);
                    break;
                case '>': text += pick_.one_of({">=", ">", "=", "<>", "<", "<="}); break;
                default: text += letter;
            }
        }
        return text;
    }

    std::string any_of(const std::vector<std::string>& patterns, int depth) {
        return filled(pick_.one_of(patterns), depth - 1);
    }

    std::string naming(int depth) {
        const bool is_words = pick_.one_in(7);
        const std::string value = is_words ? words(depth) : members(pick_.between(0, depth));
        const std::string name = is_words ? pick_.one_of({"u", "v"}) : pick_.one_of({"a", "b", "c"});
        (is_words ? words_ : numbers_).push_back(name);
        return formatted("{} = {}; ", name, value);
    }

    std::string result() {
        return any_of(
            {"N", "N", "N", "N + N", "M", "W", "(C)", "N vs N", "2 x N", "pool(S + d2 - 2, difficulty=5)"},
            3);
    }

    std::string block(int depth, char last) {
        const std::size_t outer_numbers = numbers_.size();
        const std::size_t outer_words = words_.size();
        std::string text = "(" + naming(depth - 1);
        text += filled({&last, 1}, depth - 1) + ")";
        numbers_.resize(outer_numbers);
        words_.resize(outer_words);
        return text;
    }

    std::string dice() {
        std::string text = any_of({"d2", "d3", "2d2", "2d3", "3d2", "2dF", "2d{0,0,2}", "d{-1,1..2}", "(S)d2",
                                   "d(S)", "2d{0,(S)}", "(d2-1)d3"},
                                  0);
        if (pick_.one_in(8)) text += any_of({"ro1", "ro(S)", "min(S)", "max2"}, 0);
        if (pick_.one_in(14)) text += pick_.one_of({"!", "!!", "!p"});
        if (pick_.one_in(4)) text += any_of({"kh", "kl2", "dl", "dh", "kh(S)"}, 0);
        return "(" + text + ")";
    }

    std::string members(int depth) {
        if (!numbers_.empty() && pick_.between(1, 5) <= (depth > 0 ? 2 : 4)) return pick_.one_of(numbers_);
        if (depth <= 0 || pick_.one_in(3)) return dice();
        if (pick_.one_in(8)) return block(depth, 'M');
        return any_of(
            {"{N, N}", "{N, N, d2}kh2", "{2 x N}", "{2 x N, N}dh", "{d2 x N}kl", "{(S) x d2, 1}kh(S)",
             "{d2 x d2 x S}", "{N*100, N}kl", "sets(M)", "sets(M)", "(if C then M else M)", "N"},
            depth);
    }

    std::string number(int depth) {
        if (depth <= 0) return any_of({"S", "S", "M", "count(M > 2)", "highest(M)"}, 0);
        if (pick_.one_in(10)) return block(depth, 'N');
        return any_of({"M",
                       "(N + N)",
                       "(N - N)",
                       "(N * N)",
                       "(-N)",
                       "max(N, N)",
                       "min(N, 2, N)",
                       "abs(N - 2)",
                       "ceil(S/2)",
                       "round(S/-2)",
                       "floor(d3/S)",
                       "count(M)",
                       "count(M > N)",
                       "count(M > S)",
                       "count(M > d2)",
                       "highest(M)",
                       "lowest(M, 2)",
                       "highest(M, N)",
                       "(C)",
                       "(if C then N)",
                       "(if C then N else N)",
                       "(2d3>(S))",
                       "({N, N}>2f0)",
                       "pool(1, rules=v5)"},
                      depth);
    }

    std::string condition(int depth) {
        if (depth <= 0) return any_of({"(N) > S", "d2 = 1", "S"}, 0);
        return any_of({"0 + N > N", "0 + N > 2", "C and C", "(C) or C", "not (C)", "W = W", "0 + N"}, depth);
    }

    std::string words(int depth) {
        if (!words_.empty() && pick_.one_in(2)) return pick_.one_of(words_);
        if (depth <= 0) return pick_.one_of({"'x'", "\"y\"", "'xy'", "''"});
        return any_of({"(if C then W else W)", "(if C then W else W)", "(W + W)"}, depth);
    }

    Picker& pick_;
    std::vector<std::string> numbers_;  ///< The names that can be read here.
    std::vector<std::string> words_;
};

}  // namespace rpgtool
