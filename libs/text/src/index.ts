export { analyse, pairOf, type Terms } from './analyse';
export { highlight } from './highlight';
export { readQuery, type Query, type Segment } from './read-query';
