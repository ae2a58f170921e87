// Text that both `up` and other commands print.

export const NOT_YET_SEARCHABLE =
  'The goods are saved, but search does not show them all. Unless a warning names a SKU to correct, they will ' +
  'appear by themselves when list, RabbitMQ and the search engine are back (see `huojia status`).';

/** The progress bar's label for each step of an audit or a rebuild. */
export const JOB_STEP_LABELS: Partial<Record<string, string>> = {
  filling: 'Indexing',
  comparing: 'Comparing',
};
