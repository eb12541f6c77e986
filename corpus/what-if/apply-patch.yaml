apiVersion: podfit/v1
kind: Case
about: A lone patch moves nothing, and says so.
args: [plan, -f, ../everyday/_types.yaml, -f, _cluster.yaml, --apply, _patch.yaml]
expect: {summary: {pods: 0}}
stderr: its template is not applied
