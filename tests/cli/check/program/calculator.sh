# A calculator for whole numbers. Each argument is a habit or a fault.
habits=" $* "
has() { case $habits in *" $1 "*) ;; *) false ;; esac; }
ask() {
  printf '%s' "$1"
  # Like a new Scanner for each prompt, this takes all that has been typed, and keeps one line.
  if has greedy; then line=$(dd bs=4096 count=1 2>/dev/null | sed 1q); else read -r line; fi
  case $line in q | '') echo Goodbye! && exit ;; esac
}
set -f
value= undo= redo= depth=0
while :; do
  if [ -z "$value" ]; then
    ask 'Enter a number: '
    value=$line redo=
    continue
  fi
  ask "Enter the next operation on $value: "
  case $line in
    z) if [ -z "$undo" ]; then
         echo 'Nothing to undo.' && value=
       else
         redo="$value $redo" value=${undo%% *} undo=${undo#* } depth=$((depth - 1))
         echo "UNDO: $value"
       fi ;;
    y) if [ -z "$redo" ]; then
         echo 'Nothing to redo.'
       else
         has final-redo || undo="$value $undo"
         value=${redo%% *} redo=${redo#* } depth=$((depth + 1))
         echo "REDO: $value"
       fi ;;
    *) if has two-prompts; then form='?'; elif has joined; then form='?[0-9]*'; else form='? *'; fi
       case $line in $form) ;; *) echo 'Invalid input.' && continue ;; esac
       if has two-prompts; then operator=$line && ask 'Operand: ' && line="$operator $line"; fi
       case $line in '/ 0' | /0) echo 'Cannot divide by zero.' && continue ;; esac
       if has small-stack && [ $depth = 10 ]; then echo 'error: the stack is full' >&2 && exit 1; fi
       undo="$value $undo" redo= value=$(($value $line)) depth=$((depth + 1))
       echo "= $value" ;;
  esac
done
