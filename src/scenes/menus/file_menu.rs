//! The menu of a card: what can be done with a stage, a replay or a clip. It answers with a task.

use crate::assets::{Msg, OwnStage, Stage, Translations};
use crate::editor::EditSession;
use crate::gui::{DialogPanel, Form, Layer, Reply, Rows};
use crate::input::InputEvent;
use crate::scenes::dialogs;
use crate::scenes::edit::name_question;
use crate::scenes::environment::MenuEnvironment;
use crate::scenes::prompt::{PromptQuestion, ValuePrompt};
use crate::scenes::resources::{FileTask, FileWork, PlayerFile, Presenter, Resources};
use crate::store::{DraftChange, MAX_FILE_NAME_CHARS, trash};

/// What a screen's layers reply.
type MenuReply<Exit> = Reply<MenuEnvironment<Exit>>;

/// What a file is.
pub enum FileKind<Exit: 'static> {
    /// With the reply that opens it in the editor.
    Stage(Box<Stage>, Box<dyn Fn(EditSession) -> MenuReply<Exit>>),
    BrokenStage,
    Replay,
    Clip,
}

/// A button of the menu.
#[derive(Clone, Copy, Debug)]
enum FileChoice {
    Edit,
    Rename,
    Copy,
    Delete,
    Restore,
    Erase,
    OpenFolder,
    Back,
}

/// A dialog with the file's name, and a button for each thing that can be done with it.
pub struct FileMenu<Exit: 'static> {
    file: PlayerFile,
    kind: FileKind<Exit>,
    form: Form,
    /// Whether a prompt or a question has taken its place for now.
    is_asking: bool,
    /// Is given the work once it has been started.
    on_work: fn(FileWork, &mut Resources) -> MenuReply<Exit>,
}

impl<Exit> FileMenu<Exit> {
    pub fn new(
        file: PlayerFile,
        kind: FileKind<Exit>,
        on_work: fn(FileWork, &mut Resources) -> MenuReply<Exit>,
    ) -> FileMenu<Exit> {
        FileMenu {
            file,
            kind,
            form: Form::new(),
            is_asking: false,
            on_work,
        }
    }

    /// The menu of an own stage, whose changes reach the picker through the folder's listing.
    pub fn of_stage(
        own: OwnStage,
        on_edit: impl Fn(EditSession) -> MenuReply<Exit> + 'static,
        presenter: &Presenter,
    ) -> FileMenu<Exit> {
        let (name, kind) = match own.stage {
            Ok(stage) => (
                stage.name.get(presenter.language()).to_owned(),
                FileKind::Stage(Box::new(stage), Box::new(on_edit)),
            ),
            Err(_) => (Stage::id_of_file(&own.path), FileKind::BrokenStage),
        };
        FileMenu::new(
            PlayerFile {
                path: own.path,
                name,
            },
            kind,
            |work, resources| {
                resources.own_stages.follow(work);
                Reply::Close
            },
        )
    }

    fn is_deleted(&self) -> bool {
        trash::deletion_time(&self.file.path).is_some()
    }

    fn choices(&self) -> &'static [FileChoice] {
        use FileChoice::{Copy, Delete, Edit, Erase, OpenFolder, Rename, Restore};
        match self.kind {
            _ if self.is_deleted() => &[Restore, Erase],
            FileKind::Stage(..) => &[Edit, Rename, Copy, Delete, OpenFolder],
            FileKind::BrokenStage => &[OpenFolder, Delete],
            FileKind::Replay | FileKind::Clip => &[Rename, Delete],
        }
    }

    fn rows(&self, presenter: &Presenter) -> Rows<FileChoice> {
        let about = if self.is_deleted() {
            let days = [("days", trash::KEPT_DAYS.into())];
            presenter.translations.with(Msg::DeletedIsKept, days)
        } else {
            Stage::id_of_file(&self.file.path)
        };
        let mut rows = DialogPanel::new(self.file.name.clone(), &about).rows();
        // In rows of two, with Back at the left of the last.
        let mut choices = self.choices().to_vec();
        choices.insert(choices.len() / 2 * 2, FileChoice::Back);
        for (index, choice) in choices.into_iter().enumerate() {
            let button = presenter.button(choice.label(), choice);
            if index.is_multiple_of(2) {
                rows.footer(choice, button);
            } else {
                rows.beside(choice, button);
            }
        }
        rows.on_cancel(FileChoice::Back);
        rows
    }

    fn choose(&mut self, choice: FileChoice, resources: &mut Resources) -> MenuReply<Exit> {
        let presenter = &mut resources.presenter;
        let translations = &*presenter.translations;
        let mut question = match (choice, &self.kind) {
            (FileChoice::Edit, FileKind::Stage(stage, on_edit)) => {
                let session = EditSession::from_copy_of((**stage).clone());
                return on_edit(session.with_file(&self.file.path));
            }
            (FileChoice::Rename, FileKind::Stage(stage, _)) => stage_renaming(stage, translations),
            (FileChoice::Rename, FileKind::Replay) => {
                self.file_renaming(FileTask::RenameReplay, translations)
            }
            (FileChoice::Rename, FileKind::Clip) => {
                self.file_renaming(FileTask::RenameClip, translations)
            }
            (FileChoice::Copy, FileKind::Stage(stage, _)) => stage_copying(stage, translations),
            (FileChoice::Delete, _) => return self.start(FileTask::Delete, resources),
            (FileChoice::Restore, _) => return self.start(FileTask::Restore, resources),
            (FileChoice::Erase, _) => {
                let question = translations.with(
                    Msg::EraseQuestion,
                    [("name", self.file.name.as_str().into())],
                );
                let erase = |_: &mut Resources| Reply::answer(FileTask::Erase, Self::start);
                return dialogs::open_confirmation(
                    question,
                    Msg::EraseConsequence,
                    presenter,
                    erase,
                );
            }
            (FileChoice::OpenFolder, _) => {
                presenter.open_outside(self.file.path.parent().unwrap_or(&self.file.path));
                return Reply::Close;
            }
            (FileChoice::Back | FileChoice::Edit | FileChoice::Rename | FileChoice::Copy, _) => {
                return Reply::Close;
            }
        };
        question.heading = translations.get(choice.label());
        Reply::open(ValuePrompt::new(question, |task| {
            Reply::answer(task, Self::start)
        }))
    }

    fn start(&mut self, task: FileTask, resources: &mut Resources) -> MenuReply<Exit> {
        if let (FileTask::RenameStage { renamed, .. }, FileKind::Stage(stage, _)) =
            (&task, &self.kind)
        {
            let saved = EditSession::from_copy_of((**stage).clone()).with_file(&self.file.path);
            if let Some(mut unsaved) = saved.find_draft(&resources.saved.drafts().drafts) {
                unsaved.follow_renaming(renamed);
                resources.saved.change_draft(DraftChange {
                    id: unsaved.draft_id(),
                    draft: unsaved.draft(),
                });
            }
        }
        let folders = resources.saved.store().folders.clone();
        (self.on_work)(FileWork::start(self.file.clone(), task, folders), resources)
    }

    fn file_renaming(
        &self,
        task: fn(String) -> FileTask,
        translations: &Translations,
    ) -> PromptQuestion<FileTask> {
        let limits = translations.with(Msg::UpToLetters, [("n", MAX_FILE_NAME_CHARS.into())]);
        PromptQuestion {
            heading: translations.get(Msg::RenameFile),
            limits: limits.clone(),
            present: self.file.name.clone(),
            read: Box::new(
                move |text, translations| match text.trim().chars().count() {
                    0 => Err(translations.get(Msg::FileNeedsName)),
                    1..=MAX_FILE_NAME_CHARS => Ok(task(text.into())),
                    _ => Err(limits.clone()),
                },
            ),
        }
    }
}

impl FileChoice {
    fn label(self) -> Msg {
        match self {
            FileChoice::Edit => Msg::EditFile,
            FileChoice::Rename => Msg::RenameFile,
            FileChoice::Copy => Msg::CopyFile,
            FileChoice::Delete => Msg::DeleteFile,
            FileChoice::Restore => Msg::RestoreFile,
            FileChoice::Erase => Msg::EraseFile,
            FileChoice::OpenFolder => Msg::OpenFolder,
            FileChoice::Back => Msg::Back,
        }
    }
}

impl<Exit> Layer<MenuEnvironment<Exit>> for FileMenu<Exit> {
    fn handle(&mut self, event: &InputEvent, resources: &mut Resources) -> MenuReply<Exit> {
        let rows = self.rows(&resources.presenter);
        match self.form.handle(&rows, event, &mut resources.presenter.ui) {
            Some(choice) => {
                let reply = self.choose(choice, resources);
                self.is_asking = matches!(reply, Reply::Open(_));
                reply
            }
            None => Reply::Stay,
        }
    }

    fn resume(&mut self, _: &mut Resources) -> MenuReply<Exit> {
        self.is_asking = false;
        Reply::Stay
    }

    fn draw(&mut self, resources: &mut Resources) {
        if self.is_asking {
            return;
        }
        let rows = self.rows(&resources.presenter);
        DialogPanel::draw(&mut self.form, &rows, &mut resources.presenter.ui);
    }

    fn covers(&self) -> bool {
        false
    }
}

fn stage_renaming(stage: &Stage, translations: &Translations) -> PromptQuestion<FileTask> {
    let last_read = stage.source.clone();
    let task = move |renamed| FileTask::RenameStage {
        renamed: Box::new(renamed),
        last_read: last_read.clone(),
    };
    name_question(stage, task, translations)
}

fn stage_copying(stage: &Stage, translations: &Translations) -> PromptQuestion<FileTask> {
    let mut question = name_question(
        stage,
        |copy| FileTask::CopyStage(Box::new(copy)),
        translations,
    );
    question.present += " 2";
    question
}
