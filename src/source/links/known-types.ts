import { wordSet } from '../../model/lists.js';

/** Generic types that have exactly their arguments' members. */
export const TRANSPARENT = wordSet(
  'Partial Required Readonly NonNullable Awaited InstanceType infer input output Static InferOutput InferInput Optional Union Final ClassVar NotRequired Mapped Type',
);

/** Generic types through which authors reach the first argument's members, and which have more of their own. */
export const CONTAINERS = wordSet(
  'Promise PromiseLike Array ReadonlyArray Ref Extract Exclude Annotated Awaitable list List Sequence Option Result Box Rc Arc Weak Mutex RwLock RefCell Cow Vec',
);

/** What the TypeScript adapter calls a schema built by a library such as zod. */
export const SCHEMA_TYPE = 'ZodType';

const BUILT_IN: [types: string, members: string][] = [
  ['null undefined void never None object ABC Protocol Generic', ''],
  ['Error', 'name message stack cause'],
  ['Exception BaseException RuntimeError ValueError', 'args with_traceback add_note'],
  ['Enum IntEnum Flag', 'name value'],
  ['TypedDict', 'get keys values items pop update setdefault copy'],
  ['NamedTuple', 'count index _asdict _replace _fields'],
  [
    'BaseModel BaseSettings',
    'model_config model_fields model_fields_set model_extra model_dump model_dump_json model_validate model_validate_json model_copy model_construct model_json_schema model_rebuild model_post_init dict json copy schema parse_obj parse_raw',
  ],
  [
    SCHEMA_TYPE,
    'parse safeParse parseAsync safeParseAsync shape extend merge pick omit partial optional default strict passthrough refine superRefine transform array describe validate options',
  ],
  ['Send Sync Sized Copy Eq Unpin', ''],
  ['Clone', 'clone to_owned'],
  ['Debug Display', 'fmt to_string'],
  ['Default', 'default'],
  ['PartialEq PartialOrd Ord Hash', 'eq ne cmp partial_cmp lt le gt ge min max hash'],
  ['Serialize Deserialize', 'serialize deserialize'],
  ['JsonSchema', 'json_schema schema_name'],
  ['From TryFrom FromStr AsRef Drop', 'from into try_from try_into from_str as_ref drop'],
  ['error', 'Error'],
];

/** The members of common outside types, so that to extend one does not make every name possible. */
export const BUILT_IN_MEMBERS = new Map(
  BUILT_IN.flatMap(([types, members]) =>
    types.split(' ').map((type) => [type, members.split(' ').filter(Boolean)] as const),
  ),
);

/** Whether a type only wraps the one whose members are meant. */
export const isWrapperType = (name: string): boolean =>
  TRANSPARENT.has(name) || /^(?:ReturnType|Promise|Option|Arc|Rc|Box|Mutex|RwLock|RefCell|None)$/.test(name);

/** Whether a method builds its class. */
export const isInitialiser = (name: string): boolean => /^(?:constructor|__init__|__post_init__|new)$/.test(name);
