export { Dice } from './dice';
