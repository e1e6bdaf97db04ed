// What a Toy program needs to print. It calls nothing but C's `putchar`.

func.func private @putchar(i32) -> i32

func.func private @toy.print_digits(%unsigned: i64) {
  %ten = arith.constant 10 : i64
  %has_more = arith.cmpi uge, %unsigned, %ten : i64
  scf.if %has_more {
    %leading = arith.divui %unsigned, %ten : i64
    func.call @toy.print_digits(%leading) : (i64) -> ()
  }
  %last = arith.remui %unsigned, %ten : i64
  %digit = arith.trunci %last : i64 to i32
  %zero = arith.constant 48 : i32
  %character = arith.addi %zero, %digit : i32
  call @putchar(%character) : (i32) -> i32
  return
}

// Writes a space and a number.
func.func private @toy.print_number(%number: i64) {
  %space = arith.constant 32 : i32
  call @putchar(%space) : (i32) -> i32
  %zero = arith.constant 0 : i64
  %is_negative = arith.cmpi slt, %number, %zero : i64
  %magnitude = scf.if %is_negative -> i64 {
    %minus = arith.constant 45 : i32
    func.call @putchar(%minus) : (i32) -> i32
    %negated = arith.subi %zero, %number : i64
    scf.yield %negated : i64
  } else {
    scf.yield %number : i64
  }
  call @toy.print_digits(%magnitude) : (i64) -> ()
  return
}

func.func private @toy.end_line() {
  %newline = arith.constant 10 : i32
  call @putchar(%newline) : (i32) -> i32
  return
}
