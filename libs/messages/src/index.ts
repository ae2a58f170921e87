export { AREAS } from './catalogue';
export {
  describeForPerson,
  describeProblems,
  problem,
  textOf,
  toWorded,
  type MessageCode,
  type ParamsOf,
  type Problem,
  type WordedProblem,
} from './problem';
export { languageOf, LANGUAGES, type Language } from './wording';
export * from './file-problem';
