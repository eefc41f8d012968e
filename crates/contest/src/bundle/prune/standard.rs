//! What the pruner knows about the names of std.

use super::model::Name;
use super::tables::HashSet;
use std::sync::LazyLock;

/// What every module sees without an import.
const PRELUDE: &str = "AsMut AsRef AsyncFn AsyncFnMut AsyncFnOnce Box Clone Copy Default \
    DoubleEndedIterator Drop Eq Err ExactSizeIterator Extend Fn FnMut FnOnce From FromIterator Future \
    Into IntoFuture IntoIterator Iterator None Ok Option Ord PartialEq PartialOrd Result Send Sized \
    Some String Sync ToOwned ToString TryFrom TryInto Unpin Vec align_of align_of_val alloc core \
    drop size_of size_of_val std";

/// Types, and traits whose methods need no import.
const WITHOUT_METHODS: &str = "Arc Arguments AtomicBool AtomicU32 AtomicU64 AtomicUsize BTreeMap \
    BTreeSet BinaryHeap Bound Box BufReader BufWriter BuildHasherDefault Cell Cow DefaultHasher \
    Duration Entry Equal ErrorKind Excluded File Formatter FromIterator Fuse FusedIterator Greater \
    HashMap HashSet Included Infallible Instant IntoIterator Iterator Layout LazyLock Less LinkedList \
    LocalKey ManuallyDrop MaybeUninit Mutex MutexGuard NonNull OnceCell OnceLock Ordering Peekable \
    PhantomData RandomState Range RangeFrom RangeFull RangeInclusive RangeTo Rc Ref RefCell RefMut \
    Relaxed Rev Reverse Saturating SplitAsciiWhitespace SplitWhitespace Stdin StdinLock Stdout \
    StdoutLock String TryFrom TryInto TypeId Unbounded UnsafeCell Vec VecDeque Weak Wrapping";

/// Traits that code imports, each with all its stable methods. `Write` is both of that name.
const TRAITS: [&str; 38] = [
    "Add add",
    "AddAssign add_assign",
    "BitAnd bitand",
    "BitAndAssign bitand_assign",
    "BitOr bitor",
    "BitOrAssign bitor_assign",
    "BitXor bitxor",
    "BitXorAssign bitxor_assign",
    "BufRead consume fill_buf lines read_line read_until skip_until split",
    "BuildHasher build_hasher hash_one",
    "Debug fmt",
    "Deref deref",
    "DerefMut deref_mut",
    "Display fmt",
    "Div div",
    "DivAssign div_assign",
    "FromStr from_str",
    "Hash hash hash_slice",
    "Hasher finish write write_i8 write_i16 write_i32 write_i64 write_i128 write_isize write_u8 \
     write_u16 write_u32 write_u64 write_u128 write_usize",
    "Index index",
    "IndexMut index_mut",
    "Mul mul",
    "MulAssign mul_assign",
    "Neg neg",
    "Not not",
    "Product product",
    "RangeBounds contains end_bound start_bound",
    "Read by_ref bytes chain read read_exact read_to_end read_to_string read_vectored take",
    "Rem rem",
    "RemAssign rem_assign",
    "Shl shl",
    "ShlAssign shl_assign",
    "Shr shr",
    "ShrAssign shr_assign",
    "Sub sub",
    "SubAssign sub_assign",
    "Sum sum",
    "Write by_ref flush write write_all write_char write_fmt write_str write_vectored",
];

/// The methods of the traits that all types have, and of those that are usually derived.
const COMMON_METHODS: &str = "as_mut as_ref borrow borrow_mut clamp clone clone_from clone_into cmp \
    default drop eq extend from from_iter ge gt into into_iter le lt max min ne partial_cmp to_owned \
    to_string try_from try_into type_id";

pub fn is_in_prelude(name: Name) -> bool {
    static NAMES: LazyLock<HashSet<Name>> =
        LazyLock::new(|| PRELUDE.split(' ').map(Name::of).collect());
    NAMES.contains(&name)
}

/// The methods that importing `name` from std makes callable, or `None` if they are unknown.
pub fn methods_of(name: &str) -> Option<impl Iterator<Item = &'static str>> {
    static PLAIN: LazyLock<HashSet<Name>> =
        LazyLock::new(|| WITHOUT_METHODS.split(' ').map(Name::of).collect());
    let is_its_row =
        |row: &&str| row.as_bytes().get(name.len()) == Some(&b' ') && row.starts_with(name);
    let row = match PLAIN.contains(&Name::of(name)) {
        true => "",
        false => TRAITS.into_iter().find(is_its_row)?,
    };
    Some(row.split(' ').skip(1))
}

/// Whether [`is_trait_method`] knows every method that an impl of the trait `name` gives.
pub fn knows_methods_of(name: Name) -> bool {
    const OTHERS: &str = "AsMut AsRef Borrow BorrowMut Clone Copy Default Drop Eq Extend From \
        FromIterator IntoIterator Ord PartialEq PartialOrd Send Sync TryFrom";
    let imported = TRAITS.iter().filter_map(|row| row.split(' ').next());
    imported
        .chain(OTHERS.split(' '))
        .any(|known| Name::of(known) == name)
}

pub fn is_trait_method(name: Name) -> bool {
    static NAMES: LazyLock<HashSet<Name>> = LazyLock::new(|| {
        let imported = TRAITS.iter().flat_map(|row| row.split(' ').skip(1));
        imported
            .chain(COMMON_METHODS.split(' '))
            .map(Name::of)
            .collect()
    });
    NAMES.contains(&name)
}
