#include "gui/compare/side_pane.h"

#include "gui/compare/compare_model.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/label.h"
#include "gui/widgets/text_view.h"

namespace atlas::gui {

SidePane::SidePane(const QString& title)
    : glyph_(new Glyph(16)), outcome_(new Label), text_(new TextView(title)) {
    setLayout(column({bar({Label::heading(title), stretch, glyph_, outcome_}), text_}));
    clear();
}

void SidePane::showResult(const std::optional<TestResult>& result, const QString& known) {
    const Look look = lookOf(result ? stateOf(result->outcome) : State::Idle);
    glyph_->set(look.iconName, look.tone);
    outcome_->setText(CompareModel::sideText(result));
    text_->setPlaceholderText(result ? tr("No message and no output.")
                                     : tr("This side does not have the test."));
    const TestResult shown = result.value_or(TestResult());
    text_->showSections(
        {{tr("Known divergence"), known},
         {tr("Message"), shown.message, shown.outcome == Outcome::Failed ? Tone::Bad : Tone::Text},
         {tr("Output"), shown.output.value_or(QString())},
         {tr("Stack"), shown.stack}});
}

void SidePane::clear() {
    glyph_->set({}, Tone::Text);
    outcome_->clear();
    text_->setPlaceholderText(tr("Select a test above."));
    text_->showSections({});
}

} // namespace atlas::gui
