#include "ui/canvas/layer_strip.h"

#include "solver/text/search_text.h"
#include "ui/render/layers.h"

#include <QScrollBar>
#include <QStyledItemDelegate>

namespace dunzou::ui {
namespace {

constexpr QSize tileSize(132, 104);

} // namespace

/// Row 0 stands for all layers.
class LayerStrip::Model : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    void setSearch(const SearchPointer& search) {
        if (search == search_)
            return;
        beginResetModel();
        search_ = search;
        endResetModel();
    }

    [[nodiscard]] std::optional<StateLayer> layerOf(int row) const {
        return row > 0 ? std::optional(search_->layers[row - 1]) : std::nullopt;
    }

    [[nodiscard]] int rowCount(const QModelIndex& /*parent*/) const override {
        return search_ ? static_cast<int>(search_->layers.size()) + 1 : 0;
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
            return {};
        const auto layer = layerOf(index.row());
        return layer ? nameOf(*layer, *search_->terrain)
                     : LayerStrip::tr("All %L1 layers").arg(search_->layers.size());
    }

private:
    SearchPointer search_;
};

class LayerStrip::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(LayerStrip& strip) : QStyledItemDelegate(&strip), strip_(strip) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                 const QModelIndex& /*index*/) const override {
        return tileSize;
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        Picture picture = strip_.workspace_.overlays.picture();
        if (!picture.search)
            return;
        picture.heat = nullptr;
        picture.reachable = nullptr;
        const bool isShown = std::exchange(picture.layer, strip_.layers_->layerOf(index.row())) ==
                             strip_.layers_->layerOf(index.row());
        const bool holdsCurrent =
            picture.layer && picture.step > 0 && picture.showsLayerOf(picture.search->entryOf(picture.step));
        const Theme& theme = Theme::of(option.palette);
        const int line = option.fontMetrics.height();
        const QRect name(option.rect.left() + 3, option.rect.bottom() - line - 1, option.rect.width() - 6,
                         line);
        if (isShown)
            painter->fillRect(option.rect, withAlpha(option.palette.color(QPalette::Highlight), 70));
        if (holdsCurrent)
            painter->fillRect(name, theme.current);
        paintMiniature(*painter, option.rect.adjusted(5, 4, -5, -line - 5), picture, theme,
                       strip_.workspace_.state.floor());
        painter->setPen(theme.ink);
        painter->drawText(
            name, Qt::AlignCenter,
            option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, name.width()));
    }

private:
    LayerStrip& strip_;
};

LayerStrip::LayerStrip(Workspace& workspace) : workspace_(workspace), layers_(new Model(this)) {
    setObjectName("layers");
    setAccessibleName(tr("Layers"));
    setModel(layers_);
    setItemDelegate(new Delegate(*this));
    setFlow(LeftToRight);
    setUniformItemSizes(true);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedHeight(tileSize.height() + horizontalScrollBar()->sizeHint().height() + 2 * frameWidth());
    hide();
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& current) {
        if (current.isValid())
            workspace_.searchShow.setLayer(layers_->layerOf(current.row()));
    });
    connect(&workspace.overlays, &Overlays::changed, this, &LayerStrip::refresh);
    connect(&workspace.state, &ToolState::floorChanged, this, &LayerStrip::refresh);
}

void LayerStrip::refresh() {
    const Picture& picture = workspace_.overlays.picture();
    const bool hasLayers = picture.search && picture.search->layers.size() > 1;
    layers_->setSearch(hasLayers ? picture.search : nullptr);
    setVisible(hasLayers);
    if (hasLayers && picture.step > 0 && !picture.layer && !underMouse())
        scrollTo(layers_->index(picture.search->entryOf(picture.step).layer + 1));
    viewport()->update();
}

} // namespace dunzou::ui
