#include "solver/io/tiled/class_defaults.h"

#include "solver/io/tiled/objects.h"
#include "solver/text/text.h"

#include <QDir>

namespace dunzou {

ClassDefaults::ClassDefaults(const QString& folder, TiledFiles& files) {
    if (folder.isEmpty())
        return;
    QDir above(folder);
    QStringList projects;
    do {
        projects = above.entryList({"*.tiled-project"}, QDir::Files, QDir::Name);
    } while (projects.isEmpty() && above.cdUp());
    for (const QString& name : projects)
        readProject(above.filePath(name), files);
}

void ClassDefaults::readProject(const QString& path, TiledFiles& files) {
    const auto require = [](const TiledFiles::Linked& file) -> const Element& {
        if (!file.fault.isEmpty())
            throw Diagnostic{{},
                             Text::tr("the classes of the map's project cannot be read: %1").arg(file.fault)};
        return file.root;
    };
    const QFileInfo project(path);
    const Element& root = require(files.follow("./" + project.fileName(), project.path(), {}));
    root.forEach("propertyType", [&](const Element& type) {
        if (type.string("type") == "class")
            add(type, path);
    });
    // Up to Tiled 1.8, classes were "object types" in a file of their own. Tiled goes on without that file.
    if (const QString types = root.string("objectTypesFile"); !types.isEmpty()) {
        const TiledFiles::Linked& file = files.follow(types, project.path(), {});
        if (!file.path.isEmpty())
            std::ranges::for_each(require(file).children, [&](const Element& type) { add(type, path); });
    }
}

void ClassDefaults::add(const Element& definition, const QString& file) {
    const QString name = definition.string("name");
    const Class added{{name, labelOf(definition).properties},
                      definition.string("useAs").split(',', Qt::SkipEmptyParts),
                      file};
    const Class& known = classes_.try_emplace(name, added).first->second;
    if (known.file != file && known.defaults != added.defaults)
        throw Diagnostic{
            {},
            Text::tr("the projects %1 and %2 give the class '%3' different defaults; move one of them away")
                .arg(known.file, file, name)};
}

void ClassDefaults::applyTo(TiledLabel& label, const QStringList& uses, CellBudget& budget) const {
    const auto found = classes_.find(label.kind);
    if (found == classes_.end())
        return;
    const Class& defined = found->second;
    if (defined.uses.isEmpty() ||
        std::ranges::any_of(uses, [&](const QString& use) { return defined.uses.contains(use); })) {
        budget.spend(16 * std::ssize(defined.defaults.properties), {});
        label.inheritFrom(defined.defaults);
    }
}

} // namespace dunzou
