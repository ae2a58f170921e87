/** The entry point of the process that `AnalysisProcess` starts. It ends by itself when its parent does. */
import { Dictionary, type DictionaryData } from '@huojia/search/text';
import { runTask, type TaskInput, type TaskName, type TaskResult } from './analysis-tasks';

export interface TaskRequest {
  id: number;
  name: TaskName;
  input: TaskInput<TaskName>;
  /** Replaces the dictionary, for this task and for those after it. */
  dictionaryData?: DictionaryData;
}

export type TaskResponse = { id: number } & ({ result: TaskResult<TaskName> } | { error: Error });

let dictionary = new Dictionary();

/** The callback keeps a parent that has gone from causing an error. */
const respond = (response: TaskResponse): unknown => process.send?.(response, undefined, {}, () => undefined);

process.on('message', ({ id, name, input, dictionaryData }: TaskRequest) => {
  if (dictionaryData) dictionary = Dictionary.fromData(dictionaryData);
  runTask(name, input, dictionary).then(
    (result) => respond({ id, result }),
    (error: unknown) => respond({ id, error: error as Error }),
  );
});
