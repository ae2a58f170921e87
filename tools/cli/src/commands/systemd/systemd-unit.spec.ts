import { renderUnit } from './systemd-unit';

it("keeps a home's name from being split or expanded by systemd", () => {
  const unit = renderUnit({
    home: '/srv/我的 "店" 100% $HOME',
    command: ['/usr/bin/node', '/opt/huojia.mjs'],
    user: 'shop',
    path: '/usr/bin',
    usesDocker: true,
  });
  expect(unit.split('\n')).toEqual(
    expect.arrayContaining([
      String.raw`ExecStart=-"/usr/bin/node" "/opt/huojia.mjs" "up" "--home" "/srv/我的 \"店\" 100%% $$HOME"`,
      'After=network-online.target docker.service',
    ]),
  );
});
