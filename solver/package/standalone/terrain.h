#pragma once

inline void Terrain::addEnd(Position at, bool isStart) {
    if (!pieceAt(at).wall)
        (isStart ? starts_ : goals_).push_back(at);
}

inline Terrain::Terrain(const Level& level, const StopToken& stop)
    : level_(level), tables_(level.legend.tables()) {
    if (level.start)
        addEnd(*level.start, true);
    std::vector<Position> fires;
    forEachCell(level.size(), [&](Position at) {
        const Legend::Tables::Entry& entry = entryAt(at);
        const Piece& piece = *entry.piece;
        if (piece.start && at != level.start)
            addEnd(at, true);
        if (piece.fire)
            fires.push_back(at);
        if (piece.portal != Portal::None)
            portals_.add(level.cells[at], piece.portal, at);
        kinds_ |= entry.kind;
        harmful_ |= piece.tower && piece.tower->damage > 0 ? entry.kind : 0;
        usefulKeys_ |= entry.door;
    });
    if (!fires.empty())
        fire_ = Fire(level, fires, stop);
}
