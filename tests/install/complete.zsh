# usage: zsh -f complete.zsh FOLDER LINE...
#
# Types each line and a tab into an interactive zsh, and prints the line as it then stands.
zmodload zsh/zpty
export FUNCTIONS=$1
shift

zpty shell zsh -f
zpty -w shell 'fpath=($FUNCTIONS $fpath); autoload compinit; compinit -u -D; bindkey -e'
zpty -w shell 'keep() { print -r -- $BUFFER >>lines; BUFFER=; print DO""NE }; zle -N keep'
zpty -w shell 'bindkey ^X keep; print REA""DY'
zpty -r shell seen '*READY*'

for line; do
    zpty -w -n shell $line$'\t\C-x'
    zpty -r shell seen '*DONE*'
done
zpty -d shell
cat lines
