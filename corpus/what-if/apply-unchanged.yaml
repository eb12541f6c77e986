apiVersion: podfit/v1
kind: Case
about: A change to nothing that scheduling reads moves nothing.
rules: [U11]
args: [plan, -f, ../everyday/_types.yaml, -f, _cluster.yaml, --apply, _same.yaml]
expect: {summary: {pods: 0, totalHourlyCost: 0.2}}
