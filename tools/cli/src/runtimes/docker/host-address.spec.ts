import { fromContainer } from './host-address';

it.each([
  ['http://localhost:8000', 'http://host.docker.internal:8000'],
  ['https://[::1]/v1', 'https://host.docker.internal/v1'],
  [
    'redis://:localhost@127.0.0.1:1,redis://127.0.0.2',
    'redis://:localhost@host.docker.internal:1,redis://host.docker.internal',
  ],
  ['127.0.0.1:7890', 'host.docker.internal:7890'],
  ['http://localhost.example/localhost', 'http://localhost.example/localhost'],
])('reaches %s at %s', (url, expected) => expect(fromContainer(url)).toBe(expected));
