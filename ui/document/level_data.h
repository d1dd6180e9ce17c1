#pragma once

#include "solver/io/formats/format.h"
#include "solver/problems/map_files.h"
#include "solver/problems/read_maps.h"

#include <QMimeData>

namespace dunzou::ui {

/// Whole levels on the clipboard or in a drag. They are written out only if another process asks for them.
class LevelData : public QMimeData {
public:
    static constexpr const char* type = "application/x-dunzou-levels";

    explicit LevelData(Cases levels) : levels_(std::move(levels)) {}

    /// Those in any data, from this process or another; perhaps none.
    [[nodiscard]] static Cases levelsIn(const QMimeData& data) {
        if (const auto* own = dynamic_cast<const LevelData*>(&data))
            return own->levels_;
        const ReadResult result = readMaps(viewOf(data.data(type)), {.format = dunzouFormat()});
        return result.error ? Cases() : result.file.cases;
    }

    [[nodiscard]] QStringList formats() const override { return {type}; }

protected:
    [[nodiscard]] QVariant retrieveData(const QString& wanted, QMetaType /*asType*/) const override {
        return wanted == type ? QByteArray::fromStdString(writeMaps(levels_, dunzouFormat())) : QVariant();
    }

private:
    Cases levels_;
};

} // namespace dunzou::ui
