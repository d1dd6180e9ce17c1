#include "ui/window/appearance.h"

#include "ui/render/theme.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QSettings>
#include <QStyleHints>
#include <QStyleOption>
#include <QToolTip>

#include <qdrawutil.h>

namespace dunzou::ui {
namespace {

QPalette paletteOf(const QColor& window, const QColor& base, const QColor& text, const QColor& faint,
                   const QColor& highlight) {
    QPalette palette(window, window);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, QColor(128, 132, 138));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::Mid, QColor(128, 132, 138, 130));
    palette.setColor(QPalette::PlaceholderText, faint);
    palette.setColor(QPalette::Highlight, highlight);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    return palette;
}

/// Fusion, which follows any palette as native styles do not, with chosen tools and check boxes plain to see
/// in a dark one too.
class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* details) const override {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, details);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        if (element != PE_PanelButtonTool || !option->state.testFlag(State_On)) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
            if (element == PE_IndicatorCheckBox && Theme::of(option->palette).isDark)
                qDrawPlainRect(painter, option->rect, option->palette.color(QPalette::PlaceholderText));
            return;
        }
        const QColor highlight = option->palette.color(QPalette::Active, QPalette::Highlight);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(highlight);
        painter->setBrush(withAlpha(highlight, 60));
        painter->drawRoundedRect(QRectF(option->rect).adjusted(1.5, 1.5, -1.5, -1.5), 3, 3);
        painter->restore();
    }
};

/// System if Qt does not know.
Appearance appearanceOfSystem() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const Qt::ColorScheme scheme = QGuiApplication::styleHints()->colorScheme();
        scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark ? Appearance::Dark : Appearance::Light;
#endif
    return Appearance::System;
}

void applyPalette(Appearance chosen) {
    const Appearance appearance = chosen == Appearance::System ? appearanceOfSystem() : chosen;
    // A palette with nothing set in it gives way to the system's.
    QPalette palette;
    palette.setResolveMask(0);
    if (appearance == Appearance::Light)
        palette = paletteOf(0xF2F3F5, 0xFFFFFF, 0x1D222A, 0x626A76, 0x2569CF);
    else if (appearance == Appearance::Dark)
        palette = paletteOf(0x2D3138, 0x1E2126, 0xE4E7EC, 0x9BA3AF, 0x3577D4);
    QApplication::setPalette(palette);
    QToolTip::setPalette(QApplication::palette());
}

} // namespace

Appearance savedAppearance() {
    return static_cast<Appearance>(
        std::clamp(QSettings().value("appearance").toInt(), 0, static_cast<int>(Appearance::Dark)));
}

void setAppearance(Appearance appearance) {
    QSettings().setValue("appearance", static_cast<int>(appearance));
    if (dynamic_cast<Style*>(QApplication::style()) == nullptr) {
        QApplication::setStyle(new Style);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
        QObject::connect(
            QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, QApplication::style(),
            [] { applyPalette(savedAppearance()); }, Qt::QueuedConnection);
#endif
    }
    applyPalette(appearance);
}

} // namespace dunzou::ui
