#pragma once

#include "solver/io/tiled/tilesets.h"

namespace dunzou {

/// The default properties of the classes that a Tiled project defines.
class ClassDefaults {
public:
    /// Reads the project files in `folder`, or else in the nearest folder above it that has any. Throws a
    /// Diagnostic if one is broken, or if two define a class differently.
    ClassDefaults(const QString& folder, TiledFiles& files);

    /// Adds the defaults that the label lacks, if its class may be used as one of `uses`, such as "tile".
    void applyTo(TiledLabel& label, const QStringList& uses, CellBudget& budget) const;

private:
    struct Class {
        TiledLabel defaults;
        QStringList uses; ///< Empty for any.
        QString file;
    };

    void readProject(const QString& path, TiledFiles& files);
    void add(const Element& definition, const QString& file);

    std::map<QString, Class> classes_;
};

} // namespace dunzou
