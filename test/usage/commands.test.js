import { expect, test } from 'vitest';
import { checkOwnPage, described, fence, found } from './support.js';

const MANIFEST = { 'package.json': '{ "name": "heron", "bin": { "heron": "cli.js" } }' };
const PROGRAMS = {
  commander: {
    'cli.js': `import { Option, program } from 'commander';
program.option('--log-level <level>');
const fish = program.command('fish <spot>');
fish.addOption(new Option('-d, --max-depth <metres>'));
program.command('rest').option('--hours <count>');`,
  },
  yargs: {
    'cli.js': `import yargs from 'yargs';
yargs().option('log-level', {}).command('fish <spot>', 'Fish', (y) => y.option('maxDepth', {})).command({ command: 'rest', builder: { hours: {} } });`,
  },
  argparse: {
    'cli.py': `parser.add_argument("--log-level")
fish = commands.add_parser("fish")
fish.add_argument_group("depth").title
fish.add_argument("-d", "--max-depth")
rest = commands.add_parser("rest")
rest.add_argument("--hours")`,
  },
  click: {
    'cli.py': `import click
@click.group()
@click.option("--log-level")
def main(log_level): ...
@main.command()
@click.option("--max-depth")
def fish(max_depth): ...
@main.command("rest")
@click.option("--hours")
def take_rest(hours): ...`,
  },
  typer: {
    'cli.py': `import typer
@app.callback()
def main(log_level: str = "info"): ...
@app.command()
def fish(depth: Annotated[int, typer.Option("--max-depth")] = 1): ...
@app.command()
def rest(hours: int = typer.Option(1)): ...`,
  },
  clap: {
    'src/main.rs': `use clap::Parser;
#[derive(Parser)]
struct Cli { #[arg(long)] log_level: String, #[command(subcommand)] command: Command }
#[derive(Subcommand)]
enum Command { Fish(FishArgs), Rest { #[arg(short, long)] hours: u32 } }
#[derive(Args)]
struct FishArgs { #[arg(long = "max-depth")] depth: u32 }`,
  },
  cobra: {
    'main.go': `package main
var fishCmd = &cobra.Command{Use: "fish [spot]"}
func init() {
	rootCmd.PersistentFlags().String("log-level", "", "")
	fishCmd.Flags().IntVarP(&depth, "max-depth", "d", 1, "")
	rest := &cobra.Command{Use: "rest"}
	rest.Flags().Int("hours", 1, "")
}`,
  },
};

test.each(Object.keys(PROGRAMS))('with %s, a flag belongs to its own subcommand', async (name) => {
  const doc = fence(
    'sh',
    'heron fish --max-depth 2 --log-level info\nheron rest --hours 2\nheron fish --hours 2\nheron rest --max-depth 2',
  );
  expect(await found({ ...MANIFEST, ...PROGRAMS[name] }, doc)).toEqual(['error --hours', 'error --max-depth']);
});

test.each(['commander', 'argparse', 'cobra'])('with %s, so does a short flag', async (name) => {
  const doc = fence('sh', 'heron fish -d 2\nheron rest -d 2\nheron rest -h');
  expect(await found({ ...MANIFEST, ...PROGRAMS[name] }, doc)).toEqual(['error -d']);
});

test('a flag is held only against the command that surely gets it', async () => {
  const lines = [
    'heron fish -- --for-the-script',
    'KEY="$(heron rest)" pytest --last-failed',
    'heron --log-level info "time to rest" --max-depth 1',
    'heron plugin-command --of-the-plugin',
  ];
  expect(await found({ ...MANIFEST, ...PROGRAMS.click }, fence('sh', lines.join('\n')))).toEqual([]);
});

test('where flags are made from a table, one is missing only if its name is', async () => {
  const cli = 'for name in ["mesh_size"]:\n    parser.add_argument(f"--{name}")\n';
  const doc = fence('sh', 'heron --mesh_size 1 --knot_count 2');
  expect(await found({ ...MANIFEST, 'cli.py': cli }, doc)).toEqual(['error --knot_count']);
});

test('a flag that a helper adds, and any flag of a command that passes them on, is accepted', async () => {
  const cli = `import { program } from 'commander';
const withColour = (command) => command.option('--colour');
withColour(program.command('fish')).option('--bait');
program.command('exec').allowUnknownOption();`;
  expect(
    await found({ ...MANIFEST, 'cli.js': cli }, fence('sh', 'heron fish --colour\nheron exec --anything')),
  ).toEqual([]);
});

test('a renamed flag is an error though a script still passes it', async () => {
  const cli = (flag) => ({ 'cli.py': `parser.add_argument("--quiet")\nparser.add_argument("${flag}")\n` });
  const doc = 'Give `--bait` to choose one.\n';
  const report = await checkOwnPage(
    'guide.md',
    doc,
    { ...cli('--bait'), Makefile: 'go:\n\tcli --bait worm\n' },
    cli('--lure'),
  );
  expect(described(report, doc)).toEqual(['error --bait']);
});

test("a variable with the product's prefix must be read, unless the page reads it or the code builds it", async () => {
  const source = {
    ...MANIFEST,
    'cli.js': "use(process.env.HERON_POND, process.env['HERON_BAIT_' + kind], process.env[bird + '_SECRET']);",
  };
  const doc =
    fence(
      'sh',
      'export HERON_POND=a\nHERON_LAKE=b heron\ndocker run -e HERON_RIVER=c heron\nexport HERON_BAIT_WORM=d OTHER_TOKEN=e\nexport HERON_SECRET=g',
    ) + fence('sh', 'export HERON_CHECKOUT=f\ncd $HERON_CHECKOUT');
  expect(await found(source, doc)).toEqual(['error HERON_LAKE', 'error HERON_RIVER']);
});

test('a dotted flag is held against the schema of the settings, from its first word on', async () => {
  const config = 'class Net(BaseModel):\n    mesh_size: int\nclass Config(BaseSettings):\n    net: Net\n';
  const doc = fence('sh', 'heron --net.mesh_size 1\nheron --net.knot_count 2\nheron --nett.mesh_size 3');
  expect(await found({ ...MANIFEST, 'heron/config.py': config }, doc)).toEqual(['error --net', 'error --nett']);
});

test('a subcommand that is parsed by hand may pass its later flags on', async () => {
  const cli = "if (process.argv.includes('--engine')) spawn('engine', process.argv.slice(4));";
  const doc = fence('sh', 'heron start --engine \\\n  --cache-size 2\nheron start --workers 2');
  expect(await found({ ...MANIFEST, 'cli.js': cli }, doc)).toEqual(['error --workers']);
});

test('a variable that is said to be given up is no finding', async () => {
  const source = { ...MANIFEST, 'cli.js': 'use(process.env.HERON_POND);' };
  const doc = 'Set the environment variable `HERON_LAKE`.\n\n`HERON_TOKEN` and other logins are no longer supported.\n';
  expect(await found(source, doc)).toEqual(['error HERON_LAKE']);
});

test('a command that is shown as failing is no finding', async () => {
  const doc = 'Run `heron fish --hours 1`.\n\nRunning `heron rest --max-depth 1` fails.\n';
  expect(await found({ ...MANIFEST, ...PROGRAMS.click }, doc)).toEqual(['error --hours']);
});

test("a flag that a Go helper adds is not the last command's", async () => {
  const main = `package main
func fish() { cmd := &cobra.Command{Use: "fish"}; cmd.Flags().Int("hooks", 1, ""); addBait(cmd) }
func rest() { cmd := &cobra.Command{Use: "rest"}; cmd.Flags().Int("hours", 1, "") }
func addBait(cmd *cobra.Command) { cmd.Flags().String("bait", "", "") }`;
  const doc = fence('sh', 'heron fish --bait worm\nheron fish --hours 1');
  expect(await found({ ...MANIFEST, 'main.go': main }, doc)).toEqual(['error --hours']);
});

test('a Go flag may be added over two lines, and a command may pass on what follows its argument', async () => {
  const main = `package main
func fish() { cmd := &cobra.Command{Use: "fish"}; cmd.Flags().
	Int("hooks", 1, "") }
func run() { cmd := &cobra.Command{Use: "run"}; cmd.Flags().Int("hours", 1, ""); cmd.Flags().SetInterspersed(false) }`;
  const doc = fence('sh', 'heron fish --hooks 2\nheron run ls --all\nheron fish --hours 1');
  expect(await found({ ...MANIFEST, 'main.go': main }, doc)).toEqual(['error --hours']);
});

test.each([
  ['a spread', 'builder: (y) => y.options({ ...shared })'],
  ['a variable', 'builder: shared'],
])('flags that yargs gets through %s are not faulted', async (_, builder) => {
  const cli = `import yargs from 'yargs';
const shared = { maxDepth: {} };
yargs().command({ command: 'fish', ${builder} }).command({ command: 'rest', builder: { hours: {} } });`;
  expect(await found({ ...MANIFEST, 'cli.js': cli }, fence('sh', 'heron fish --max-depth 2'))).toEqual([]);
});

test('what follows `python -m` is a program of its own, and a dotted flag in prose may be any program’s', async () => {
  const config = 'class Net(BaseModel):\n    mesh_size: int\nclass Config(BaseSettings):\n    net: Net\n';
  const source = { ...MANIFEST, ...PROGRAMS.commander, 'heron/config.py': config };
  expect(await found(source, fence('sh', 'heron python -m pond fish --bait worm'))).toEqual([]);
  expect(await found(source, fence('sh', 'python -m heron fish --bait worm'))).toEqual(['error --bait']);
  expect(await found(source, 'Change `--net.listen-port=1` in the compose file.\n')).toEqual([]);
});

test('a subcommand that is parsed by hand does not take the flags of a namesake', async () => {
  const help = { 'src/help.ts': "export const help = 'heron trial fish --bait worm';\n" };
  const line = fence('sh', 'heron trial fish --bait worm');
  expect(await found({ ...MANIFEST, ...PROGRAMS.commander, ...help }, line)).toEqual([]);
  expect(await found({ ...MANIFEST, ...PROGRAMS.commander }, line)).toEqual([]);
  expect(await found({ ...MANIFEST, ...PROGRAMS.commander }, line.replace('trial ', ''))).toEqual(['error --bait']);
});

const changed = (parser, from, to) =>
  Object.fromEntries(Object.entries(PROGRAMS[parser]).map(([path, text]) => [path, text.replace(from, to)]));

test.each([
  ['cobra', 'rest := ', 'choose(fishCmd, "bait")\n\trest := '],
  ['commander', 'fish.addOption', "choose(fish, 'bait');\nfish.addOption"],
  ['clap', 'depth: u32 }', 'depth: u32,\n#[cfg_attr(unix, arg(long))]\nbait: String }'],
  ['yargs', 'fish <spot>', 'fish <spot> [args...]'],
  ['cobra', 'fish [spot]', 'fish [spot] [ARG...]'],
  ['clap', 'depth: u32 }', 'depth: u32, #[arg(trailing_var_arg = true)] rest: Vec<String> }'],
  ['click', '@main.command()', '@main.command(context_settings=LENIENT)'],
  ['typer', 'import typer', 'import typer\nother.add_typer(fishing, name="fish")'],
])('with %s, a command whose flags may not all be seen is not faulted: %#', async (parser, from, to) => {
  const doc = fence('sh', 'heron fish --bait worm\nheron rest --blanket');
  expect(await found({ ...MANIFEST, ...changed(parser, from, to) }, doc)).toEqual(['error --blanket']);
});

test('a flag that is said to be planned is not faulted', async () => {
  const source = { ...MANIFEST, ...PROGRAMS.commander };
  expect(await found(source, 'Use `heron fish --bait` (planned flag) to lure them.\n')).toEqual([]);
  expect(await found(source, 'Luring them takes a future `heron fish --bait WORM` flag.\n')).toEqual([]);
  expect(await found(source, 'Use `heron fish --bait` to lure them.\n')).toEqual(['error --bait']);
});

test("a subcommand may follow its group's flags", async () => {
  const doc = fence('sh', 'heron fish --max-depth 1 rest --hours 2\nheron fish --max-depth 1 --hours 2');
  expect(await found({ ...MANIFEST, ...PROGRAMS.commander }, doc)).toEqual(['error --hours']);
});

test("a removed flag of one word blocks only where it is shown to be this program's", async () => {
  const first = { ...MANIFEST, ...PROGRAMS.commander };
  const later = { 'cli.js': first['cli.js'].replace(".option('--hours <count>')", '') };
  const foundIn = async (doc) => described(await checkOwnPage('docs/use.md', doc, first, later), doc);
  expect(await foundIn('The timer takes `--hours`.\n')).toEqual(['warning --hours']);
  expect(await foundIn('It takes `--log-level` and `--hours`.\n')).toEqual(['error --hours']);
  expect(await foundIn('Run `./bin/heron --log-level 1`.\n\nThe timer takes `--hours`.\n')).toEqual(['error --hours']);
  expect(await foundIn('Run `heron`.\n\nThe timer takes `--hours`.\n')).toEqual(['error --hours']);
});
