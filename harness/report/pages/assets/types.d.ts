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
  /** Places in the class's `manual`. */
  manual: number[];
}

interface Group {
  outcome: Outcome;
  message: string;
  quotation: string;
  /** A place in `students`, and positions among that student's cases. */
  members: {student: number, cases: number[]}[];
}

/** Where something stands in the marks file. `name` is '' unless `key` holds a mapping. */
interface Slot {
  id: string;
  key: 'fingerprint' | 'manual' | 'cases' | 'score' | 'comment' | 'same-as' | 'asides';
  name: string;
}

/** Null where nothing is said. */
type MarkValue = number | string | string[] | null;

interface Mark extends Slot {
  value: MarkValue;
}

interface ClassData {
  title: string;
  cases: Case[];
  manual: Item[];
  students: Student[];
  groups: Group[];
  marks: Mark[];
}

interface Details {
  id: string;
  fingerprint: string;
  toolchain: string;
  /** Markup from evidence.cpp; the second has an entry for each of the student's cases. */
  remarksHtml: string;
  evidenceHtml: string[];
  sources: {path: string, text: string}[];
}
