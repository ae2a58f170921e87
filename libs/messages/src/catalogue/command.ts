/** The `huojia` command. Its English texts are whole sentences, since no field's name comes before them. */
export { command } from './command/all';
