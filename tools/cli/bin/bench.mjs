import { launch } from './launch.mjs';

await launch('bench', ['bare-route', 'search-peers']);
