apiVersion: podfit/v1
kind: Case
about: Under a limit that does not bind, one run schedules every pod.
args: [plan, --rounds, "1", --literal, -f, _types.yaml, -f, _loners.yaml]
expect: {summary: {newNodes: 20, scheduled: 20, unscheduled: 0}}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec: {limits: {cpu: 10M}}
