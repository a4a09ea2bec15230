// What class_data.cpp writes. A `label`, and all other text that is shown, has its unprintable characters spelled out.

type Outcome = 'pass' | 'fail' | 'blocked' | 'review' | 'error';

interface Item {
  name: string;
  label: string;
  points: number;
}

interface Case extends Item {
  tags: string[];
  extra: boolean;
  hidden: boolean;
}

/** What the student handed in themselves, whether or not they share a partner's mark. */
interface Student {
  id: string;
  label: string;
  name: string;
  fingerprint: string;
  /** The name of the feedback page, and the number of the file that holds the details. */
  page: string;
  chunk: number;
  max: number;
  /** The error because of which an earlier result was kept, or ''. */
  kept: string;
  /** Places in the class's `cases`, and what Viva found in each before any decision. */
  cases: number[];
  found: Outcome[];
  /** By position among those, the part of the points that a failure still earns. */
  shares: Record<number, number|undefined>;
  /** By position, for a case that is open only because one that it needs is: what they are, and its own outcome. */
  waits: Record<number, {needs: number[], otherwise: number|null, own: Outcome}|undefined>;
  /** Places in the class's `manual`. */
  manual: number[];
  /** Seconds past the due time before any extension, 'late' where only that is known, or null where nothing is. */
  late: number | 'late' | null;
  /** The seconds by which the clocks were put forward in that time. */
  clockChange: number;
  /** Equal for the same code but for comments and spacing; '' without any. */
  code: string;
}

interface Group {
  outcome: Outcome;
  message: string;
  quotation: string;
  /** A place in `students`, and positions among that student's cases. */
  members: {student: number, cases: number[]}[];
}

/** Where something stands in the marks file; see MarkSlot in base/model/marks.hpp. */
interface Slot {
  id: string;
  key: 'fingerprint' | 'manual' | 'cases' | 'reasons' | 'remarks' | 'score' | 'adjust' | 'extension' | 'comment' |
      'private-comment' | 'same-as' | 'own-points' | 'asides' | 'points' | 'says';
  name: string;
}

/** Null where nothing is said. Answers under `asides` are the lines of one text. */
type MarkValue = number | string | null;

interface Mark extends Slot {
  value: MarkValue;
}

/** With the values that its slot had before, the oldest first. */
interface FiledMark extends Mark {
  replaced: MarkValue[];
}

interface RubricItem {
  name: string;
  points: number;
  says: string;
}

interface ClassData {
  title: string;
  cases: Case[];
  manual: Item[];
  students: Student[];
  groups: Group[];
  /** The failures by the tags of their cases, with places in `students` and in `groups`. */
  tags: {label: string, students: number[], groups: number[]}[];
  files: {name: string, marks: FiledMark[]}[];
  /** What holds of all the files together, each with what a further change must name as replaced. */
  standing: FiledMark[];
  /** The lab's own. */
  rubric: RubricItem[];
  /** Each amount is points, or a text such as '10%'. The grace is in minutes. */
  late: {perDay: number | string, atMost: number | string, grace: number} | null;
  takesAnswers: boolean;
  /** Those of the roster who handed nothing in; null without a roster. */
  absent: {id: string, label: string, name: string}[] | null;
}

interface Details {
  id: string;
  fingerprint: string;
  toolchain: string;
  /** Markup from evidence_html.cpp; the second has an entry for each of the student's cases. */
  notesHtml: string;
  evidenceHtml: string[];
  sources: {path: string, text: string, marked: [number, string][]}[];
  keyHtml: string;
}

// What the scripts hand to each other.

type CaseState = Outcome | 'part';
type Decision = Mark & {byGroup?: boolean};

interface Standing {
  score: number;
  status: 'error' | 'review' | 'unmarked' | 'late' | 'complete';
  earned: number;
  /** What the remarks add to that. */
  rubric: number;
  /** The cases' part of what is `earned`, and null while one of them is open. */
  automatic: number | null;
}

interface Filter {
  label: string;
  admits: (student: Student) => boolean;
}

interface Remark {
  slot: Slot;
  /** 'sticks.cpp:12'. Any of the three may be ''. */
  at: string;
  item: string;
  says: string;
}
