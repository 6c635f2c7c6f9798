name: Radio Towers
uuid: 96767d4c-f1f5-53d0-8d89-b6509591d4ef
source: Udmurt SU Contest 2010 (Codeforces Gym 104248), problem K
# The licence is for what exactgrid wrote: the statement's wording, the secret tests and the programs.
# None is claimed for the source contest's problem or its samples.
license: educational
rights_owner: exactgrid (wording, secret tests and programs only)
validation: custom
limits:
  memory: 256
  output: 8
