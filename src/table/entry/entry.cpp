#include "table/entry/entry.hpp"

#include "table/table.hpp"

namespace rpgtool {

void for_each_piece(const Pieces& pieces, const std::function<void(const Piece&, Certainty)>& visit,
                    Certainty certainty) {
    for (const Piece& piece : pieces) {
        visit(piece, certainty);
        if (const auto* const assignment = piece.as<Assign>())
            for_each_piece(assignment->value, visit, certainty);
        if (const auto* const capital = piece.as<Capital>()) for_each_piece(capital->inner, visit, certainty);
        if (const auto* const plural = piece.as<Plural>()) {
            for_each_piece(plural->one, visit, Certainty::sometimes);
            for_each_piece(plural->many, visit, Certainty::sometimes);
        }
        if (const auto* const choice = piece.as<Choice>()) {
            for (const Pieces& option : choice->options) for_each_piece(option, visit, Certainty::sometimes);
        }
    }
}

std::vector<Reference> references_in(const Pieces& pieces) {
    std::vector<Reference> found;
    for_each_piece(pieces, [&](const Piece& piece, Certainty certainty) {
        if (const auto* const use = piece.as<TableUse>()) found.push_back({*use, certainty});
        if (const auto* const row = piece.as<RowAt>()) found.push_back({row->use, certainty, RowBy::number});
        if (const auto* const several = piece.as<SeveralRows>()) {
            const bool may_be_none = several->count && several->count->program->rolls();
            found.push_back({several->use, may_be_none ? Certainty::sometimes : certainty});
        }
        if (const auto* const column = piece.as<ColumnByValue>()) {
            for (std::size_t die = 0; die < std::max<std::size_t>(1, column->table->dice.size()); ++die)
                found.push_back({{column->table, std::nullopt, die}, certainty});
        }
    });
    if (!holds_any<Assign>(pieces)) return found;

    // Any other column of a row in a variable may be read later.
    for (Reference whole : std::vector(found)) {
        if (!whole.use.column) continue;
        whole.use.column.reset();
        whole.certainty = Certainty::sometimes;
        found.push_back(whole);
    }
    return found;
}

}  // namespace rpgtool
