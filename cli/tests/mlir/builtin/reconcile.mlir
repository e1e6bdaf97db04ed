// RUN: --reconcile-unrealized-casts --allow-unregistered-dialect

func.func @chains(%a: i32, %b: f32) -> (i32, i64, i32, i32, f32, i32) {
  %0 = builtin.unrealized_conversion_cast %a : i32 to i1
  %still_used = builtin.unrealized_conversion_cast %0 : i1 to i64
  %round_trip = builtin.unrealized_conversion_cast %still_used : i64 to i32
  %identity = builtin.unrealized_conversion_cast %a : i32 to i32
  %packed = builtin.unrealized_conversion_cast %a, %b : i32, f32 to i8
  %unpacked:2 = builtin.unrealized_conversion_cast %packed : i8 to i32, f32
  %unused = builtin.unrealized_conversion_cast %a : i32 to i16
  %nothing = builtin.unrealized_conversion_cast to i32
  %1 = builtin.unrealized_conversion_cast %nothing : i32 to i1
  %2 = builtin.unrealized_conversion_cast %1 : i1 to i32
  return %round_trip, %still_used, %identity, %unpacked#0, %unpacked#1, %2 : i32, i64, i32, i32, f32, i32
}

func.func @swapped(%a: i8) -> i8 {
  %0:2 = builtin.unrealized_conversion_cast %a : i8 to i4, i4
  %1 = builtin.unrealized_conversion_cast %0#1, %0#0 : i4, i4 to i8
  return %1 : i8
}

%x = builtin.unrealized_conversion_cast %y : i32 to i1
%y = builtin.unrealized_conversion_cast %x : i1 to i32
%z = builtin.unrealized_conversion_cast %z : i1 to i1
"x.use"(%x, %z) : (i1, i1) -> ()
