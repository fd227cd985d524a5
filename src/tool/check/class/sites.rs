//! How course sites name what is at the top of a bulk download.

/// What such a name says.
#[derive(Debug, Default, PartialEq)]
pub struct Label<'a> {
    pub student: &'a str,
    pub id: &'a str,
    /// The student's own name for a file that the site renamed. Empty for the site's folder.
    pub file: &'a str,
    pub version: Version,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Version {
    #[default]
    Only,
    /// Canvas numbers each file as it arrives.
    Attachment(u64),
    /// Brightspace keeps every submission: its year, month, day and minute.
    Dated([u32; 4]),
    /// Or a date that could not be read.
    Undated(String),
}

pub fn label(name: &str) -> Option<Label<'_>> {
    moodle(name).or_else(|| brightspace(name)).or_else(|| canvas(name))
}

/// `Full Name_participantid_assignsubmission_file[_][filename]`
fn moodle(name: &str) -> Option<Label<'_>> {
    let (owner, kind) = name.split_once("_assignsubmission_")?;
    let (student, id) = owner.rsplit_once('_')?;
    let file = kind.split_once('_').map_or("", |(_, file)| file);
    Some(Label { student, id, file, version: Version::Only })
}

/// `userid-assignmentid - Name - date[ - filename]`
fn brightspace(name: &str) -> Option<Label<'_>> {
    let (ids, rest) = name.split_once(" - ")?;
    let (id, _) = ids.split_once('-').filter(|&(user, task)| is_number(user) && is_number(task))?;
    // A name may have a dash of its own, but no digit follows that.
    let date_end = |rest: &str| rest.find(" - ").unwrap_or(rest.len());
    let mut cuts =
        rest.match_indices(" - ").map(|(at, dash)| (&rest[..at], &rest[at + dash.len()..]));
    let (student, rest) =
        cuts.find(|(_, rest)| rest[..date_end(rest)].contains(char::is_numeric))?;
    let (date, file) = rest.split_once(" - ").unwrap_or((rest, ""));
    let version = read_date(date).map_or_else(|| Version::Undated(date.into()), Version::Dated);
    Some(Label { student, id, file, version })
}

/// `Sep 5, 2024 1159 PM`, `5 September 2024 23_59` or `2024-09-05 2359`.
fn read_date(date: &str) -> Option<[u32; 4]> {
    const MONTHS: [&str; 12] =
        ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    let date = date.to_lowercase();
    let numbers = date.split(|c: char| !c.is_ascii_digit()).filter_map(|part| part.parse().ok());
    let numbers: Vec<u32> = numbers.collect();
    let month = (1..).zip(MONTHS).find(|(_, name)| date.contains(name));
    let (year, month, day, time) = match (month, &numbers[..]) {
        (Some((month, _)), &[day, year @ 1000..=9999, ref time @ ..])
        | (None, &[year @ 1000..=9999, month, day, ref time @ ..]) => (year, month, day, time),
        _ => return None,
    };
    let (hour, minute) = match *time {
        [both @ ..2400] => (both / 100, both % 100),
        [hour @ ..24, minute @ ..60, ..] => (hour, minute),
        _ => return None,
    };
    let hour = match date.replace('.', "").trim_end() {
        date if date.ends_with("am") => hour % 12,
        date if date.ends_with("pm") => hour % 12 + 12,
        _ => hour,
    };
    Some([year, month, day, hour * 60 + minute])
}

/// `name[_LATE]_userid_attachmentid_filename`
fn canvas(name: &str) -> Option<Label<'_>> {
    name.match_indices('_').find_map(|(at, _)| {
        let (id, rest) = name[at + 1..].split_once('_').filter(|(id, _)| is_number(id))?;
        let (attachment, file) = rest.split_once('_').or_else(|| rest.split_once('.'))?;
        // A typed answer is `name_userid_text.html`, and a link likewise.
        let attachment = if matches!(attachment, "text" | "link") { "0" } else { attachment };
        let student = &name[..at];
        let student =
            student.strip_suffix("_LATE").or(student.strip_suffix("_late")).unwrap_or(student);
        Some(Label { student, id, file, version: Version::Attachment(attachment.parse().ok()?) })
    })
}

/// `Game.java`, of the `Game-1.java` that Canvas makes of it when it is sent again.
pub fn without_copy_number(file: &str) -> Option<String> {
    let (stem, extension) = file.rsplit_once('.')?;
    let (stem, _) =
        stem.rsplit_once('-').filter(|&(stem, copy)| !stem.is_empty() && is_number(copy))?;
    Some(format!("{stem}.{extension}"))
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_site_gives_the_student_and_their_own_file_name() {
        for (name, expected) in [
            ("leeann_101_9001_Game.java", ("leeann", "101", "Game.java")),
            ("de_la_cruz_LATE_102_9002_my_1_2_game.py", ("de_la_cruz", "102", "my_1_2_game.py")),
            ("Ann Lee_31_assignsubmission_file_", ("Ann Lee", "31", "")),
            ("Ann_B Lee_31_assignsubmission_file", ("Ann_B Lee", "31", "")),
            ("Ann Lee_31_assignsubmission_file_a_1_2_b.c", ("Ann Lee", "31", "a_1_2_b.c")),
            ("7-55 - Ann Lee - Ray - Sep 5, 2024 905 AM", ("Ann Lee - Ray", "7", "")),
            ("7-55 - Ann Lee - Sep 5, 2024 905 AM - a - 1.zip", ("Ann Lee", "7", "a - 1.zip")),
        ] {
            let Label { student, id, file, .. } = label(name).unwrap();
            assert_eq!((student, id, file), expected);
        }
        for name in ["ann", "ann_lee_2024.zip", "ann - part 1", "1-2 - Ann"] {
            assert_eq!(label(name), None);
        }
    }

    #[test]
    fn dates_are_ordered_by_time_and_not_by_their_letters() {
        let dates = [
            "Sep 9, 2024 1205 AM",
            "Sep 9, 2024 905 AM",
            "Sep 9, 2024 12_05 p.m.",
            "9 September 2024 2359",
            "2024-09-10 0001",
            "Oct 1, 2024 1:00 PM",
            "Jan 2, 2025 100 AM",
        ];
        assert!(dates.map(|date| read_date(date).unwrap()).is_sorted_by(|a, b| a < b));
        assert_eq!(read_date("01-02-2024 1200"), None);
    }
}
